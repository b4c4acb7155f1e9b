import type { SiteConfig } from '#config/site-config.ts';
import { withDeadline } from '../../supabase/functions/_shared/server/net/deadline.ts';
import type { Catalogue } from './catalogue.ts';

const PATIENCE_MS = 3000;

/** Gives the config with what the owner has set. While that cannot be read, it gives what it last read. */
export function currentSite(given: SiteConfig, catalogue: Catalogue, keptMs = 0) {
  let config = given;
  let readAt = -Infinity;
  return async () => {
    if (Date.now() - readAt < keptMs) return config;
    const saved = await withDeadline(PATIENCE_MS, catalogue.site).catch(() => undefined);
    if (saved) [config, readAt] = [{ ...given, saved }, Date.now()];
    return config;
  };
}
