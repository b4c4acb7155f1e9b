import { withPaths } from '#domain/category-path.ts';
import type { ToolValues } from '#domain/tool-fields.ts';
import type { ListedTool } from '#formats/import/plan/types.ts';
import { batches } from '#lib/batches.ts';
import type { AdminRest } from '../admin/client.ts';
import { unwrap } from '../api-error.ts';
import type { StoredCategory } from '../categories/categories.ts';

export const LOOKUP_BATCH = 500;

type Filed = Pick<ToolValues, 'category_id' | 'other_category_ids'>;
type StoredTool = Omit<ListedTool, 'category'> & Filed;

/** The path of each category, by id. */
export async function readCategoryPaths(rest: AdminRest) {
  const categories = await unwrap<StoredCategory[]>(rest.rpc('admin_list_categories'));
  return new Map(withPaths(categories).map(({ id, path }) => [id, path]));
}

export const pathsOf = (tool: Filed, paths: Map<number, string>) =>
  [tool.category_id ?? 0, ...tool.other_category_ids].flatMap((id) => paths.get(id) ?? []);

/** The tools that have any of these addresses or ids. One may come twice. */
export async function matchTools(rest: AdminRest, wanted: (string | number)[], signal?: AbortSignal) {
  const tools: StoredTool[] = [];
  for (const batch of batches(wanted, LOOKUP_BATCH)) {
    signal?.throwIfAborted();
    const p_urls = batch.filter((each) => typeof each === 'string');
    const p_ids = batch.filter((each) => typeof each === 'number');
    tools.push(...(await unwrap<StoredTool[]>(rest.rpc('admin_match_tools', { p_urls, p_ids }))));
  }
  return tools;
}
