import type { ToolSummary, TrendingPeriod } from '#data/tools/types.ts';
import { DAY_MS } from '#lib/utc-day.ts';

const PERIOD_DAYS = { week: 7, month: 30 };
const FIGURES = 'views, clicks, saves and ratings';

const hasHadVisit = (tool: ToolSummary) =>
  tool.views + tool.click_count + tool.bookmark_count + tool.rating_count > 0;

/** Says how `get_trending` chose these tools. */
export function trendingNote(tools: ToolSummary[], period: TrendingPeriod, now = Date.now()) {
  if (tools.length === 0) return 'Nothing to show for this period';
  if (!tools.some(hasHadVisit)) return 'Waiting for their first visits';
  if (period === 'all') return `The most viewed, ranked by ${FIGURES} for their age`;

  const days = PERIOD_DAYS[period];
  const newCount = tools.filter((tool) => now - Date.parse(tool.created_at) <= days * DAY_MS).length;
  if (newCount === 0) return `The most viewed and clicked in the last ${days} days`;
  const ranked = `Added in the last ${days} days, ranked by ${FIGURES}`;
  return newCount < tools.length ? `${ranked}; then the most active older tools` : ranked;
}

/** Only a tool that has had a visit has a rank. */
export function trendingBadges(tools: ToolSummary[]) {
  let rank = 0;
  return tools.map((tool) => (hasHadVisit(tool) ? `#${++rank}` : undefined));
}
