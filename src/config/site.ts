import { CONFIG_META_NAME, type Install, type SiteConfig } from './site-config.ts';

const given = JSON.parse(
  document.querySelector(`meta[name="${CONFIG_META_NAME}"]`)?.getAttribute('content') ?? '{}',
) as SiteConfig;

export const siteConfig: SiteConfig = {
  ...given,
  siteUrl: given.siteUrl || location.origin,
  supabaseUrl: given.supabaseUrl || location.origin,
};

/**
 * The name and whatever else the owner can change come from `useSite`.
 * @alias
 */
export const site: Install = siteConfig;
