import { join } from 'node:path';
import { installProgram } from './install-program.ts';

/** Without these it reports its use and its errors, looks for updates, and asks about the machine's location. */
export const WRANGLER_ENV = {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  // Its look for updates after a crash has no switch, but gives up on a registry that is no address.
  npm_registry: 'none',
};

/** The script to run with Node. It is 200 MB, so it is installed when first needed rather than by `npm start`. */
export const ensureWrangler = (options?: { isOffline: boolean }) =>
  join(installProgram(join(import.meta.dirname, 'wrangler'), options), 'wrangler-dist/cli.js');
