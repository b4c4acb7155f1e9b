import type { ToolValues } from '#domain/tool-fields.ts';
import { toolsToCsv } from '#formats/export/tools-to-csv.ts';
import type { AdminRest } from '../admin/client.ts';
import { unwrap } from '../api-error.ts';
import { matchTools, pathsOf, readCategoryPaths } from '../import/listed-tools.ts';
import { readBetweenRestores } from './between-restores.ts';

const EXPORT_PAGE_SIZE = 1000;

type ToolRow = ToolValues & { id: number; discontinued_at: string | null };

export const exportTools = (rest: AdminRest) =>
  readBetweenRestores(rest, async () => {
    const tools = await readTools(rest);
    const paths = await readCategoryPaths(rest);
    const endedIds = tools.flatMap(({ id, discontinued_at }) => (discontinued_at ? id : []));
    const ended = new Map((await matchTools(rest, endedIds)).map((tool) => [tool.id, tool.replaced_by]));
    const rows = tools.map((tool) => ({
      ...tool,
      category: pathsOf(tool, paths),
      discontinued: tool.discontinued_at !== null,
      replaced_by: ended.get(tool.id) ?? [],
    }));
    return { csv: toolsToCsv(rows), count: tools.length };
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
