import { Link } from 'react-router-dom';
import { paths } from '#config/paths.ts';
import type { ToolDetail } from '#data/tools/types.ts';
import { PickedIn } from './picked-in.tsx';
import { ReportButton } from './report-button.tsx';
import { SafetyPanel } from './safety-panel.tsx';
import { SidePanel } from './side-panel.tsx';
import { ToolStatistics } from './tool-statistics.tsx';
import { UnknownFacts } from './unknown-facts.tsx';

export function ToolSidebar({ tool }: { tool: ToolDetail }) {
  return (
    <div className="space-y-4">
      <SafetyPanel tool={tool} />
      <UnknownFacts tool={tool} />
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
      <PickedIn toolId={tool.id} />
      <ToolStatistics tool={tool} />
      <ReportButton tool={tool} />
    </div>
  );
}
