import type { Site } from '#config/site-config.ts';
import { batches } from '#lib/batches.ts';
import { alternativesPage, toolPage } from '#prerender/tool-pages.ts';
import type { Page } from '#prerender/types.ts';
import type { Catalogue } from './catalogue.ts';

const READS_AT_ONCE = 8;

/**
 * Fills `room` files, the most popular tools first: with each tool's page, then its copy at `/tool/12`, where older
 * links lead, then its alternatives.
 */
export async function writeToolPages(
  site: Site,
  catalogue: Catalogue,
  room: number,
  writePage: (page: Page, otherPath?: string) => void,
) {
  const listed = await catalogue.listed();
  const ids = listed
    .toSorted((a, b) => b.popularity - a.popularity)
    .slice(0, Math.max(0, room))
    .map(({ id }) => id);
  const copies = room - ids.length;
  const alternativePages = copies - ids.length;

  async function writeTool([place, id]: [number, number]) {
    const tool = await catalogue.tool(id);
    // It may have been taken down or merged since the build began.
    if (tool?.id !== id || !tool.listed) return;
    writePage(toolPage(site, tool), place < copies ? `/tool/${id}` : undefined);
    const found = place < alternativePages && (await catalogue.alternatives(id));
    if (found) writePage(alternativesPage(site, found));
  }
  for (const batch of batches([...ids.entries()], READS_AT_ONCE)) await Promise.all(batch.map(writeTool));
  return { written: ids.length, listed: listed.length, isWhole: alternativePages >= ids.length };
}
