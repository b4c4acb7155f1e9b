import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { historyGuards } from '#lib/before-router.ts';
import { asRecord } from '#lib/stored-value.ts';

const QUESTION = 'Leave, and lose the changes that you have not saved?';

/** The router numbers its entries. */
const placeInHistory = () => Number(asRecord(history.state).idx);

/** For a move within the page that would take a guarded form away. */
export const mayLeave = () => historyGuards.size === 0 || confirm(QUESTION);

/** Asks before Back, Forward, a reload or closing the tab. The router's own blocker needs its larger data mode. */
export function useLeaveGuard(hasChanges: boolean) {
  const { key } = useLocation();
  useEffect(() => {
    if (!hasChanges) return undefined;
    const place = placeInHistory();

    function onHistoryMove(event: PopStateEvent) {
      const steps = place - placeInHistory();
      if (steps !== 0 && confirm(QUESTION)) return;
      // The router must see neither the move nor the one that takes it back.
      event.stopImmediatePropagation();
      if (steps) history.go(steps);
    }

    const onUnload = (event: Event) => event.preventDefault();
    historyGuards.add(onHistoryMove);
    addEventListener('beforeunload', onUnload);
    return () => {
      historyGuards.delete(onHistoryMove);
      removeEventListener('beforeunload', onUnload);
    };
  }, [hasChanges, key]);
}
