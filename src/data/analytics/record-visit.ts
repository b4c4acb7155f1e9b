import { hostOf } from '#lib/format.ts';
import { callFunction } from '../call-function.ts';

export function recordVisit(path: string, sessionId: string) {
  // Intl would load its data for this, and block a phone for a fifth of a second.
  const { Temporal } = globalThis as { Temporal?: { Now: { timeZoneId: () => string } } };
  const timeZone = Temporal?.Now.timeZoneId() ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  // Only the host: the rest of the address could say who the visitor is.
  const from = hostOf(document.referrer);
  const referrer = from && from !== hostOf(location.href) ? from : undefined;
  return callFunction('record-visit', { path, sessionId, timeZone, referrer });
}
