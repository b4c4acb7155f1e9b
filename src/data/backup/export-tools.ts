import { withPaths } from '#domain/category-path.ts';
import { toolsToCsv, type ExportedTool } from '#formats/export/tools-to-csv.ts';
import type { AdminRest } from '../admin/client.ts';
import { unwrap } from '../api-error.ts';
import type { StoredCategory } from '../categories/categories.ts';
import { readBetweenRestores } from './between-restores.ts';

const EXPORT_PAGE_SIZE = 1000;

type ToolRow = Omit<ExportedTool, 'category'> & {
  id: number;
  category_id: number | null;
  other_category_ids: number[];
};

export const exportTools = (rest: AdminRest) =>
  readBetweenRestores(rest, async () => {
    const tools = await readTools(rest);
    const categories = await unwrap<StoredCategory[]>(rest.rpc('admin_list_categories'));
    const paths = new Map<number | null, string>(withPaths(categories).map(({ id, path }) => [id, path]));
    const pathsOf = (tool: ToolRow) =>
      [tool.category_id, ...tool.other_category_ids].flatMap((id) => paths.get(id) ?? []);
    return {
      csv: toolsToCsv(tools.map((tool) => ({ ...tool, category: pathsOf(tool) }))),
      count: tools.length,
    };
  });

async function readTools(rest: AdminRest) {
  const tools: ToolRow[] = [];
  // A project may cut replies shorter than was asked, so only an empty page is the end.
  for (;;) {
    const page = await unwrap<ToolRow[]>(
      rest
        .from('tools')
        .select('*')
        .gt('id', tools.at(-1)?.id ?? 0)
        .order('id')
        .limit(EXPORT_PAGE_SIZE),
    );
    if (page.length === 0) return tools;
    tools.push(...page);
  }
}
