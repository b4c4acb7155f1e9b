import { COMPARE } from '#config/limits.ts';
import { paths } from '#config/paths.ts';
import type { Site } from '#config/site-config.ts';
import { toolIdIn } from '#domain/tool-path.ts';
import { parseIdList } from '#lib/id-list.ts';
import { alternativesPage, comparisonPage, toolPage } from '#prerender/tool-pages.ts';
import type { Page } from '#prerender/types.ts';
import type { Catalogue } from './catalogue.ts';

/** `unlisted` is for the app to show and no crawler to keep. Undefined does not exist. */
export type Found = Page | { movedTo: string } | 'unlisted' | undefined;

/** The tools that a comparison's `?tools=` names, as the app reads it. */
export const comparedIds = (query?: string) => parseIdList(query ?? null).ids.slice(0, COMPARE.most);

/** Each takes one request to the backend. A merged duplicate's id answers with the tool that stayed. */
export const toolPages = (site: Promise<Site>, catalogue: Catalogue) => ({
  async tool(segment: string): Promise<Found> {
    const id = toolIdIn(segment);
    const tool = id && (await catalogue.tool(id));
    if (!tool) return undefined;
    if (tool.id !== id) return { movedTo: paths.tool(tool) };
    return tool.listed ? toolPage(await site, tool) : 'unlisted';
  },

  async alternatives(segment: string): Promise<Found> {
    const id = toolIdIn(segment);
    const found = id && (await catalogue.alternatives(id));
    if (!found) return undefined;
    const { tool } = found;
    if (tool.id !== id) return { movedTo: paths.alternatives(tool.id) };
    return tool.listed ? alternativesPage(await site, found) : 'unlisted';
  },

  async comparison(query?: string): Promise<Found> {
    const ids = comparedIds(query);
    const tools = ids.length < COMPARE.least ? [] : await catalogue.compared(ids);
    return tools.filter(({ listed }) => listed).length < Math.max(ids.length, COMPARE.least)
      ? 'unlisted'
      : comparisonPage(await site, tools);
  },
});
