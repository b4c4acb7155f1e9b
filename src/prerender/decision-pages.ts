import { paths } from '#config/paths.ts';
import type { Site } from '#config/site-config.ts';
import { alternativesInfo, comparisonInfo, summaryOf } from '#config/tool-titles.ts';
import { plainFacts, priceLine } from '#domain/known-facts.ts';
import { chipLinks, underHeading } from './list-pages.ts';
import { markup } from './markup.ts';
import { alternativeList, bullets, section, sourcedLines } from './parts.ts';
import { previewOf } from './preview.ts';
import { breadcrumbData, collectionData } from './structured-data.ts';
import { categoryTrail } from './tool-page.ts';
import type { AlternativeTool, DescribedTool, Page } from './types.ts';

export function alternativesPage(site: Site, tool: DescribedTool, alternatives: AlternativeTool[]): Page {
  const info = alternativesInfo(tool, alternatives);
  const trail = [...categoryTrail(tool), { title: tool.name, path: paths.tool(tool) }];
  return {
    ...info,
    preview: previewOf(site, tool),
    data: [collectionData(site, info, alternatives), breadcrumbData(site, [...trail, info])],
    body: underHeading(
      info,
      markup`${alternativeList(tool, alternatives)}${chipLinks(trail.map(({ path, title }) => [path, title]))}`,
    ),
  };
}

const comparedTool = (tool: DescribedTool) => markup`
  <div class="panel space-y-4 p-5">
    ${section(tool.name, summaryOf(tool) ?? tool.category)}
    ${bullets([
      priceLine(tool),
      ...sourcedLines(tool),
      ...plainFacts(tool).map(({ label, text }) => text && `${label}: ${text}`),
      ...tool.pros.map((text) => `Pro: ${text}`),
      ...tool.cons.map((text) => `Con: ${text}`),
    ])}
    ${chipLinks([
      [paths.tool(tool), `About ${tool.name}`],
      [paths.alternatives(tool.id), `Alternatives to ${tool.name}`],
    ])}
  </div>`;

export function comparisonPage(site: Site, tools: DescribedTool[]): Page {
  const info = comparisonInfo(tools);
  return {
    ...info,
    data: [collectionData(site, info, tools)],
    body: underHeading(
      info,
      markup`<div class="grid grid-cols-1 gap-4 md:grid-cols-2">${tools.map(comparedTool)}</div>`,
    ),
  };
}
