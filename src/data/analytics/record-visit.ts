import { hostOf } from '#lib/format.ts';
import { callFunction } from '../call-function.ts';

export function recordVisit(path: string, sessionId: string) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  // Only the host: the rest of the address could say who the visitor is.
  const from = hostOf(document.referrer);
  const referrer = from && from !== hostOf(location.href) ? from : undefined;
  return callFunction('record-visit', { path, sessionId, timeZone, referrer });
}
