import { Columns2 } from 'lucide-react';
import { Link } from 'react-router-dom';
import { ToolLogo } from '#components/tool-logo.tsx';
import { paths } from '#config/paths.ts';
import type { ToolDetail, ToolSummary } from '#data/tools/types.ts';
import { usePrefetchTool } from '#entities/tools/use-prefetch-tool.ts';
import { SidePanel } from './side-panel.tsx';

const RELATED_SHOWN = 5;

function RelatedTool({ tool, to }: { tool: ToolSummary; to: ToolSummary }) {
  return (
    <li className="flex items-center">
      <Link
        to={paths.tool(tool)}
        className="flex min-w-0 flex-1 items-center gap-3 rounded-box p-2 hover:bg-raised"
        {...usePrefetchTool(tool.id)}
      >
        <ToolLogo tool={tool} className="size-9" />
        <span className="min-w-0">
          <span className="block truncate text-sm font-medium">{tool.name}</span>{' '}
          <span className="block truncate text-xs text-muted">{tool.description}</span>
        </span>
      </Link>
      <Link
        to={paths.compare([to.id, tool.id])}
        aria-label={`Compare ${to.name} with ${tool.name}`}
        title="Compare"
        className="btn btn-quiet btn-icon"
      >
        <Columns2 size={16} />
      </Link>
    </li>
  );
}

export function RelatedTools({ tool }: { tool: ToolDetail }) {
  if (tool.related.length === 0) return null;
  return (
    <SidePanel title="Related Tools">
      <ul className="-mx-2">
        {tool.related.slice(0, RELATED_SHOWN).map((related) => (
          <RelatedTool key={related.id} tool={related} to={tool} />
        ))}
      </ul>
      {tool.related.length > RELATED_SHOWN && tool.category_id && (
        <Link
          to={`${paths.home}?category=${encodeURIComponent(tool.category)}`}
          className="link mt-2 inline-block py-1 text-sm font-medium"
        >
          View More
        </Link>
      )}
    </SidePanel>
  );
}
