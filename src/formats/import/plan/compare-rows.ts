import { urlKey } from '#domain/address/url-key.ts';
import { addressHash } from '../../export/tool-stamp.ts';
import { excerpt } from '../skip.ts';
import type { ImportedTool, Mapping } from '../types.ts';
import { categoriesOf, filedUnder } from './file-row.ts';
import { findChanges } from './find-changes.ts';
import type { ComparedRow, ListedTool } from './types.ts';

/**
 * Finds each row's tool: by its id if this site exported it, else by its address.
 * `meanings` has, for the file's categories that exist, their paths.
 */
export function compareRows(
  tools: ImportedTool[],
  mapping: Mapping,
  directory: ListedTool[],
  meanings: ReadonlyMap<string, string>,
): ComparedRow[] {
  const byAddress = new Map(directory.toReversed().map((listed) => [urlKey(listed.url), listed]));
  const stamped = claimByStamp(tools, directory);
  const claimed = new Set(Array.from(stamped.values(), ({ id }) => id));
  const known = new Set([...byAddress.keys(), ...tools.map(({ url }) => urlKey(url))]);

  return tools.map((given) => {
    const paths = categoriesOf(given).map((path) => meanings.get(path) ?? path);
    const tool = { ...withKnownReplacements(given, known), ...filedUnder(paths) };
    const own = stamped.get(given);
    const holder = byAddress.get(urlKey(tool.url));
    const listed = own ?? (holder && !claimed.has(holder.id) ? holder : undefined);
    if (!listed) return { tool, changes: [], takenBy: holder?.name };
    const isOwn = own !== undefined;
    const takenBy = urlKey(listed.url) === urlKey(tool.url) ? undefined : holder?.name;
    return { tool, listed, isOwn, changes: findChanges(tool, listed, mapping, isOwn), takenBy };
  });
}

/** A row that was copied to start a new tool has its original's id. The one that kept the address is the tool. */
function claimByStamp(tools: ImportedTool[], directory: ListedTool[]) {
  const byId = new Map(directory.map((listed) => [listed.id, listed]));
  const claims = new Map<ListedTool, ImportedTool>();
  for (const tool of tools) {
    const listed = byId.get(tool.stamp?.id ?? 0);
    if (!listed || addressHash(listed.url) !== tool.stamp?.address) continue;
    if (!claims.has(listed) || urlKey(tool.url) === urlKey(listed.url)) claims.set(listed, tool);
  }
  return new Map(Array.from(claims, ([listed, tool]) => [tool, listed]));
}

function withKnownReplacements(tool: ImportedTool, known: Set<string>): ImportedTool {
  const unknown = tool.replaced_by.filter(
    (url) => !known.has(urlKey(url)) || urlKey(url) === urlKey(tool.url),
  );
  if (unknown.length === 0) return tool;
  return {
    ...tool,
    replaced_by: tool.replaced_by.filter((url) => !unknown.includes(url)),
    gaps: { ...tool.gaps, replaced_by: 'unread' },
    notes: [...tool.notes, `replaced_by: no other tool has the address ${excerpt(unknown.join(', '))}.`],
  };
}
