import { settingsOver, type SiteSettings } from '../domain/site-settings.ts';
import type { Dependencies, Environment } from './dependencies.ts';

/** The site's public origin, or '' if this install has not been told it. */
export const siteAddress = (env: Environment) =>
  (env.TOOLATLAS_SITE_URL?.trim() || (env.TOOLATLAS_OWN_ORIGIN ?? '')).replace(/\/+$/, '');

/** What a function needs in order to speak in the site's name. */
export async function readSiteSettings({ env, rpcAsVisitor }: Dependencies) {
  const { site } = await rpcAsVisitor<{ site: Partial<SiteSettings> }>('get_site');
  const given = { name: env.TOOLATLAS_SITE_NAME?.trim(), contactEmail: env.TOOLATLAS_CONTACT_EMAIL?.trim() };
  const { name, subject, contact_email: contactEmail } = settingsOver(given, site);
  return { name, subject, contactEmail, url: siteAddress(env) };
}
