import { ArrowUpRight, Columns2 } from 'lucide-react';
import { Link } from 'react-router-dom';
import { RatingSummary } from '#components/rating-summary.tsx';
import { paths } from '#config/paths.ts';
import type { ToolDetail } from '#data/tools/types.ts';
import { VisitLink } from '#entities/safety/visit-link.tsx';
import { FACTS } from '#entities/tools/facts.tsx';
import { formatCount, formatDate, hostOf } from '#lib/format.ts';
import { BookmarkToggle } from './bookmark-toggle.tsx';
import { RelatedTools } from './related-tools.tsx';
import { ReportButton } from './report-button.tsx';
import { SafetyPanel } from './safety-panel.tsx';
import { FactList, SidePanel } from './side-panel.tsx';

export function ToolSidebar({ tool }: { tool: ToolDetail }) {
  return (
    <div className="space-y-4">
      <SidePanel title="Quick Actions">
        <div className="grid gap-2">
          <VisitLink tool={tool} className="btn">
            Visit Website <ArrowUpRight size={16} />
          </VisitLink>
          <BookmarkToggle tool={tool} />
          <Link to={paths.compare([tool.id])} className="btn">
            <Columns2 size={16} /> Compare
          </Link>
        </div>
      </SidePanel>
      <SidePanel title="Facts">
        <FactList facts={Object.entries(FACTS).map(([label, valueOf]) => [label, valueOf(tool)])} />
      </SidePanel>
      <SafetyPanel tool={tool} />
      <ReportButton tool={tool} />
      <SidePanel title="Tool Statistics">
        <FactList
          facts={[
            ['Rating', <RatingSummary key="rating" tool={tool} />],
            ['Views', formatCount(tool.views)],
            ['Added', formatDate(tool.created_at)],
            ['Company', tool.company],
            ['Website', hostOf(tool.url)],
          ]}
        />
      </SidePanel>
      <RelatedTools tool={tool} />
      {tool.category_slug && (
        <SidePanel title="Category">
          <ul className="space-y-2">
            {[{ name: tool.category, slug: tool.category_slug }, ...(tool.other_categories ?? [])].map(
              ({ name, slug }) => (
                <li key={slug}>
                  <Link to={paths.category(slug)} className="link text-sm font-medium">
                    All {name} tools
                  </Link>
                </li>
              ),
            )}
          </ul>
        </SidePanel>
      )}
    </div>
  );
}
