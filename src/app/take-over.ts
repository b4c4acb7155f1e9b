import type { QueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { DRAWN_DATA_ID, LIVE_TIMING, type DrawnReply } from '#config/drawn-page.ts';
import { READS } from '#config/limits.ts';
import { releaseRequests } from '#data/held-requests.ts';
import { noteVerdicts, toolsIn } from '#data/safety/seen-verdicts.ts';
import { removeDrawnMark } from '#lib/drawn-mark.ts';

/** When the page was drawn, if that was for this visit. Back and a restored tab reuse the headers too. */
function liveAt() {
  const [load] = performance.getEntriesByType('navigation') as Partial<PerformanceNavigationTiming>[];
  const drawnAt = Number(load?.serverTiming?.find(({ name }) => name === LIVE_TIMING)?.description);
  const isLive = load?.type !== 'back_forward' && Math.abs(Date.now() - drawnAt) < READS.freshMs;
  return isLive ? Math.floor(performance.timeOrigin) : undefined;
}

/**
 * The data that drew the page. A live page's counts as the server's reply. That of a copy, from a cache or a static
 * host, is asked for again as soon as it is shown, and vouches for no link meanwhile.
 */
export function restoreDrawnReplies(queryClient: QueryClient) {
  const replies = JSON.parse(document.getElementById(DRAWN_DATA_ID)?.textContent ?? '[]') as DrawnReply[];
  const askedAt = liveAt();
  for (const { key, data } of replies) queryClient.setQueryData(key, data, { updatedAt: askedAt ?? 0 });
  if (askedAt) noteVerdicts(toolsIn(replies), askedAt);
}

export function finishTakeOver() {
  releaseRequests();
  // By then, what depends on this browser's storage has been drawn again.
  setTimeout(() => {
    removeDrawnMark();
    window.replayEarlyInput?.();
  });
}

/** Stands beside the page, and so mounts when that does. */
export function TakenOver() {
  useEffect(finishTakeOver, []);
  return null;
}
