import { MIRROR } from '#config/limits.ts';
import type { Site } from '#config/site-config.ts';
import { batches } from '#lib/batches.ts';
import { alternativesPage } from '#prerender/decision-pages.ts';
import { toolPage } from '#prerender/tool-page.ts';
import type { DescribedTool, Page } from '#prerender/types.ts';
import type { Catalogue } from './catalogue.ts';

/** The most that `get_alternative_ids` takes. */
const TOOLS_PER_READ = 20;
/** As many as `get_tool` gives. */
const RELATED_TOOLS = 6;

/** The tools with their alternatives. Each is downloaded once, however many others it resembles. */
async function* withAlternatives(catalogue: Catalogue, ids: number[]) {
  const alternativeIds: Record<number, number[]> = {};
  for (const batch of batches(ids, TOOLS_PER_READ))
    Object.assign(alternativeIds, await catalogue.alternativeIds(batch));

  const tools = new Map<number, DescribedTool>();
  const needed = new Set([...ids, ...Object.values(alternativeIds).flat()]);
  for (const batch of batches([...needed], MIRROR.toolsPerRequest)) {
    for (const tool of await catalogue.tools(batch)) tools.set(tool.id, tool);
  }
  for (const id of ids) {
    const tool = tools.get(id);
    if (tool)
      yield { tool, alternatives: (alternativeIds[id] ?? []).flatMap((each) => tools.get(each) ?? []) };
  }
}

/**
 * Fills `room` files, the most popular tools first: with each tool's page, then its copy at `/tool/12`, where older
 * links lead, then its alternatives.
 */
export async function writeToolPages(
  site: Site,
  catalogue: Catalogue,
  room: number,
  writePage: (page: Page, path?: string) => void,
) {
  const listed = await catalogue.listed();
  const ids = listed
    .toSorted((a, b) => b.popularity - a.popularity)
    .slice(0, Math.max(0, room))
    .map(({ id }) => id);
  let copies = room - ids.length;
  let alternativePages = copies - ids.length;

  for await (const { tool, alternatives } of withAlternatives(catalogue, ids)) {
    const page = toolPage(site, tool, alternatives.slice(0, RELATED_TOOLS));
    writePage(page);
    if (copies-- > 0) writePage(page, `/tool/${tool.id}`);
    if (alternativePages-- > 0) writePage(alternativesPage(site, tool, alternatives));
  }
  return { written: ids.length, listed: listed.length, isWhole: alternativePages >= 0 };
}
