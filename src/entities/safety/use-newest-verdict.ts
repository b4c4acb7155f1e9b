import { useMemo, useSyncExternalStore } from 'react';
import { isConfirmed, type Judged, newestSafety, onNewVerdict } from '#data/safety/seen-verdicts.ts';
import { opensDirectly } from '#domain/safety/opens-directly.ts';

export const isVerified = ({ verdict, score }: Judged['safety']) =>
  opensDirectly({ verdict, securityScore: score });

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
export const useOpensDirectly = (tool: Judged) =>
  useSyncExternalStore(
    onNewVerdict,
    () => isConfirmed(tool.url) && isVerified(newestSafety(tool)),
    () => false,
  );
