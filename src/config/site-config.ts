import { settingsOver, type SiteSettings } from '#domain/site-settings.ts';
import { DEFAULT_THEME, type Theme } from './theme.ts';

export type SiteTextName =
  | 'about'
  | 'privacy'
  | 'terms'
  | 'faq'
  | 'reply_times'
  | 'submit_benefits'
  | 'submit_guide';

/** The reply of `get_site`: what the owner has set in the admin area. The overview holds it too. */
export interface SavedSite {
  site?: Partial<SiteSettings>;
  texts?: Partial<Record<SiteTextName, { updated_at: string; is_edited: boolean }>>;
  theme?: Partial<Theme>;
}

/** What no setting in the admin area changes. */
export interface Install {
  /** The public origin, for canonical links. Empty means the page's own. */
  siteUrl: string;
  /** An address with `{host}` in it. Empty turns the logo service off. */
  logoTemplate: string;
  /** Empty means the page's own origin. */
  supabaseUrl: string;
  publishableKey: string;
  offline: boolean;
  demo: boolean;
}

/** What the page is told about its site. The server or the build writes it into a meta tag. */
export interface SiteConfig extends Install {
  name: string;
  socialUrl: string;
  contactEmail: string;
  /** As it was when the page was written. */
  saved?: SavedSite;
}

/** The owner's settings over the environment's, and those over the defaults. */
export function resolveSite(config: SiteConfig, { site, texts = {}, theme }: SavedSite = config.saved ?? {}) {
  const install: Install = config;
  return { ...install, ...settingsOver(config, site), texts, theme: { ...DEFAULT_THEME, ...theme } };
}

export type Site = ReturnType<typeof resolveSite>;

export const CONFIG_META_NAME = 'toolatlas-config';
