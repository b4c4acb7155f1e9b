import { useSite } from '#components/use-site.ts';
import { PAGE_SIZE } from '#config/limits.ts';
import type { FoundTool } from '#data/tools/types.ts';
import { withSubject } from '#domain/site-settings.ts';
import { ToolCard } from './tool-card.tsx';

const GRID = 'grid auto-rows-fr grid-cols-2 gap-3 md:grid-cols-3 md:gap-4 lg:grid-cols-4';

export function ToolGrid({ tools, inMyTools }: { tools: FoundTool[]; inMyTools?: boolean }) {
  return (
    <div className={GRID}>
      {tools.map((tool) => (
        <div key={tool.id} className="nth-[n+3]:put-off">
          <ToolCard tool={tool} inMyTools={inMyTools} />
        </div>
      ))}
    </div>
  );
}

export function ToolGridSkeleton() {
  const tools = withSubject(useSite());
  return (
    <div>
      <p role="status" className="mb-5 text-sm text-muted">
        Loading {tools}...
      </p>
      <div className={GRID}>
        {Array.from({ length: PAGE_SIZE }, (_, index) => (
          <div key={index} className="skeleton h-76 md:h-57" />
        ))}
      </div>
    </div>
  );
}
