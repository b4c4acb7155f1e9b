import { RatingSummary } from '#components/rating-summary.tsx';
import type { ToolDetail } from '#data/tools/types.ts';
import { factsUpdatedAt } from '#domain/tool-fields.ts';
import { formatCount, formatDay, hostOf } from '#lib/format.ts';
import { FactList, SidePanel } from './side-panel.tsx';

export function ToolStatistics({ tool }: { tool: ToolDetail }) {
  const { views, click_count: clicks } = tool;
  const updatedAt = factsUpdatedAt(tool);
  return (
    <SidePanel title="Tool Statistics">
      <FactList
        facts={[
          ['Website', hostOf(tool.url)],
          ['Company', tool.company],
          ['Added', formatDay(tool.created_at)],
          ['Facts last updated', updatedAt && <time dateTime={updatedAt}>{formatDay(updatedAt)}</time>],
          ['Rating', <RatingSummary key="rating" tool={tool} />],
          ['Page Views', formatCount(views)],
          ['Tool Clicks', formatCount(clicks)],
          ['Click Rate', views > 0 ? `${Math.round((clicks / views) * 100)}%` : '–'],
        ]}
      />
    </SidePanel>
  );
}
