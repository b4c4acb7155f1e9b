import { escapeUTF8 } from 'entities';
import { CONFIG_META_NAME, resolveSite, type SiteConfig } from '#config/site-config.ts';
import { fixedScheme, SCHEME_COLORS } from '#config/theme.ts';
import { DEFAULT_SITE_NAME } from '#domain/site-settings.ts';
import { themeVariables } from '#lib/theme-colors.ts';
import { appIcons } from '#prerender/identity-files.ts';

/** Writes the site's settings into the page, replacing any that it had. One build can so serve any backend. */
export function withSiteConfig(html: string, config: SiteConfig) {
  const site = resolveSite(config);
  const scheme = fixedScheme(site.theme);
  // Each value follows this text, and ends at the next quote or tag.
  const values = {
    [`name="${CONFIG_META_NAME}" content="`]: JSON.stringify({
      ...config,
      // The app knows the default, which a renamed site's source should not show.
      name: config.name === DEFAULT_SITE_NAME ? '' : config.name,
      variables: themeVariables(site.theme),
    }),
    'data-scheme="': scheme,
    'name="theme-color" content="': SCHEME_COLORS[scheme].night,
    'rel="apple-touch-icon" href="': appIcons(site).appleTouch,
    '<title>': site.name,
  };
  return Object.entries(values).reduce(
    (page, [before, value]) => page.replace(new RegExp(`${before}[^"<]*`), () => before + escapeUTF8(value)),
    html,
  );
}
