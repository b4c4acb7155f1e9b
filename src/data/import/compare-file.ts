import { compareRows } from '#formats/import/plan/compare-rows.ts';
import type { Comparison } from '#formats/import/plan/types.ts';
import { categoriesOf } from '#formats/import/plan/file-row.ts';
import type { ImportedTool, Mapping } from '#formats/import/types.ts';
import { batches } from '#lib/batches.ts';
import type { AdminRest } from '../admin/client.ts';
import { unwrap } from '../api-error.ts';
import { LOOKUP_BATCH, matchTools, pathsOf, readCategoryPaths } from './listed-tools.ts';

/** Sets a file's tools beside the directory as it is now. It changes nothing. */
export async function compareFile(
  rest: AdminRest,
  { tools, mapping }: { tools: ImportedTool[]; mapping: Mapping },
  signal?: AbortSignal,
): Promise<Comparison> {
  const urls = new Set(tools.flatMap(({ url, replaced_by }) => [url, ...replaced_by]));
  const stored = await matchTools(rest, [...urls], signal);
  const found = new Set(stored.map(({ id }) => id));
  const otherIds = tools.flatMap(({ stamp }) => (stamp && !found.has(stamp.id) ? stamp.id : []));
  const moved = await matchTools(rest, otherIds, signal);

  const paths = await readCategoryPaths(rest);
  const meanings = new Map<string, string>();
  for (const p_names of batches([...new Set(tools.flatMap(categoriesOf))], LOOKUP_BATCH)) {
    const ids = await unwrap<(number | null)[]>(rest.rpc('admin_find_categories', { p_names }));
    for (const [index, name] of p_names.entries()) {
      const path = paths.get(ids[index] ?? 0);
      if (path !== undefined) meanings.set(name, path);
    }
  }

  const listed = [...stored, ...moved].map((tool) => ({ ...tool, category: pathsOf(tool, paths) }));
  return { rows: compareRows(tools, mapping, listed, meanings), categories: [...paths.values()] };
}
