import { READS } from '#config/limits.ts';
import { OFFLINE_COPY } from '#config/offline-copy.ts';
import { DAY_MS } from '#lib/utc-day.ts';
import type { SiteCopy } from './types.ts';

/** A static host's copy is as old as its build, and the figures in it are corrected by nothing else. */
const MAX_AGE_MS = 14 * DAY_MS;

/** The copy that the site serves at no cost to the backend. Undefined if it has none that will do. */
export async function fetchSiteCopy({ isOutdated = false } = {}) {
  try {
    const reply = await fetch(OFFLINE_COPY.path, {
      headers: isOutdated ? { [OFFLINE_COPY.outdatedHeader]: '1' } : {},
      signal: AbortSignal.timeout(READS.timeoutMs),
    });
    const copy = (await reply.json()) as SiteCopy;
    return Date.now() - Date.parse(copy.made_at) < MAX_AGE_MS ? copy : undefined;
  } catch {
    // A host with no such file answers with a page.
    return undefined;
  }
}
