import { CONFIG_META_NAME, type Install, type SiteConfig } from './site-config.ts';

function readPage(): SiteConfig {
  const given = JSON.parse(
    document.querySelector(`meta[name="${CONFIG_META_NAME}"]`)?.getAttribute('content') ?? '{}',
  ) as SiteConfig;
  return {
    ...given,
    siteUrl: given.siteUrl || location.origin,
    supabaseUrl: given.supabaseUrl || location.origin,
  };
}

/** On the server, prerender/draw-screen.tsx fills it in for each page. */
export const siteConfig = typeof document === 'undefined' ? ({} as SiteConfig) : readPage();

/**
 * The name and whatever else the owner can change come from `useSite`.
 * @alias
 */
export const site: Install = siteConfig;
