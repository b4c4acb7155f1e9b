import { useState } from 'react';
import { scopeOf, type ToolTableView } from '#data/tools/admin-list-tools.ts';

/** The selected ids. They last across pages and sorts, but a tool that a filter hides is never acted on unseen. */
export function useSelection(view: ToolTableView) {
  const scope = JSON.stringify(scopeOf(view));
  const [selection, setSelection] = useState({ scope, ids: new Set<number>() });
  if (selection.scope !== scope) setSelection({ scope, ids: new Set() });
  const select = (ids: Iterable<number>) => setSelection({ scope, ids: new Set(ids) });
  return [selection.ids, select] as const;
}
