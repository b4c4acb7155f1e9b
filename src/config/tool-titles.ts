import { COMPARE } from './limits.ts';
import { FEWEST_TO_INDEX } from './page-titles.ts';
import { paths } from './paths.ts';

// Apart from page-titles.ts, which is part of the first screen.

interface TitledTool {
  id: number;
  name: string;
  description: string;
  excerpt: string | null;
  category: string;
  tags: string[];
  listed: boolean;
}

export const summaryOf = (tool: Pick<TitledTool, 'description' | 'excerpt'>) =>
  tool.description || (tool.excerpt ?? undefined);

/** `get_sitemap_tools` applies the same rule. */
const isWorthIndexing = (tool: TitledTool) => tool.listed && Boolean(summaryOf(tool));

export const toolInfo = (tool: TitledTool) => ({
  title: `${tool.name}: features, pricing and alternatives`,
  description: summaryOf(tool),
  keywords: [tool.name, tool.category, ...tool.tags],
  path: paths.tool(tool),
  noIndex: !isWorthIndexing(tool),
});

export function alternativesInfo(tool: TitledTool, alternatives: { name: string }[]) {
  const closest = alternatives.slice(0, FEWEST_TO_INDEX).map(({ name }) => name);
  const named = closest.length > 0 ? `, such as ${closest.join(', ')},` : '';
  return {
    title: `Alternatives to ${tool.name}`,
    description: `Tools like ${tool.name}${named} and how they differ in price, openness and platforms.`,
    path: paths.alternatives(tool.id),
    noIndex: !isWorthIndexing(tool) || alternatives.length < FEWEST_TO_INDEX,
  };
}

/** The same tools in any order are one page. */
const comparisonPath = (tools: { id: number }[]) =>
  paths.compare(tools.map(({ id }) => id).toSorted((a, b) => a - b));

export function comparisonInfo(tools: TitledTool[]) {
  const isComparison = tools.length >= COMPARE.least;
  const title = isComparison ? tools.map(({ name }) => name).join(' vs ') : 'Compare Tools';
  return {
    title,
    description: `${title}: pricing, facts, ratings, pros and cons, side by side.`,
    path: comparisonPath(tools),
    noIndex: !isComparison || !tools.every(isWorthIndexing),
  };
}
