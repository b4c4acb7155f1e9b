import { useMemo, useSyncExternalStore } from 'react';
import { isConfirmed, type Judged, newestSafety, onNewVerdict } from '#data/safety/seen-verdicts.ts';

/** The tool with the newest verdict that this browser has seen, which may be later than the list it came in. */
export function useNewestVerdict<Tool extends Judged>(tool: Tool): Tool {
  const safety = useSyncExternalStore(
    onNewVerdict,
    () => newestSafety(tool),
    () => tool.safety,
  );
  return useMemo(() => (safety === tool.safety ? tool : { ...tool, safety }), [tool, safety]);
}

/** No link leads straight to a site on the word of a stored copy, or of HTML, which a cache may keep. */
export const useIsConfirmed = (url: string) =>
  useSyncExternalStore(
    onNewVerdict,
    () => isConfirmed(url),
    () => false,
  );
