import { paths } from '#config/paths.ts';
import type { Site } from '#config/site-config.ts';
import { alternativesInfo, comparisonInfo, toolInfo } from '#config/tool-titles.ts';
import type { ComparedTool } from '#data/tools/compare-tools.ts';
import type { Alternatives } from '#data/tools/get-alternatives.ts';
import type { ToolDetail } from '#data/tools/types.ts';
import { applicationData } from './application-data.ts';
import { previewOf } from './preview.ts';
import { breadcrumbData, collectionData } from './structured-data.ts';
import type { Page } from './types.ts';

const trailTo = (tool: Alternatives['tool']) => [
  ...(tool.category_slug ? [{ title: tool.category, path: paths.category(tool.category_slug) }] : []),
  { title: tool.name, path: paths.tool(tool) },
];

export const toolPage = (site: Site, tool: ToolDetail): Page => ({
  ...toolInfo(tool),
  preview: previewOf(site, tool),
  data: [applicationData(site, tool), breadcrumbData(site, trailTo(tool))],
  screen: { kind: 'tool', tool },
});

export function alternativesPage(site: Site, found: Alternatives): Page {
  const { tool, alternatives } = found;
  const info = alternativesInfo(tool, alternatives);
  return {
    ...info,
    preview: previewOf(site, tool),
    data: [collectionData(site, info, alternatives), breadcrumbData(site, [...trailTo(tool), info])],
    screen: { kind: 'alternatives', found },
  };
}

export function comparisonPage(site: Site, tools: ComparedTool[]): Page {
  const info = comparisonInfo(tools);
  return { ...info, data: [collectionData(site, info, tools)], screen: { kind: 'comparison', tools } };
}
