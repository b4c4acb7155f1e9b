import { ArrowLeft } from 'lucide-react';
import { Link } from 'react-router-dom';
import { ToolLogo } from '#components/tool-logo.tsx';
import { paths } from '#config/paths.ts';
import type { Alternatives } from '#data/tools/get-alternatives.ts';
import { priceLine } from '#domain/known-facts.ts';

export function AlternativesHeading({ tool }: Pick<Alternatives, 'tool'>) {
  const facts = tool.discontinued_at
    ? ['Discontinued']
    : [priceLine(tool), tool.open_source && 'Open source'].filter(Boolean);
  return (
    <div>
      <div className="flex py-3 text-sm text-muted md:py-4">
        <Link to={paths.tool(tool)} className="flex h-8 min-w-0 items-center gap-1.5 hover:text-ink">
          <ArrowLeft size={16} /> <span className="truncate">About {tool.name}</span>
        </Link>
      </div>
      <div className="flex items-center gap-4 md:gap-5">
        <ToolLogo tool={tool} className="size-14 text-2xl md:size-16" />
        <div className="min-w-0">
          <h1 className="text-2xl font-semibold tracking-tight md:text-4xl">Alternatives to {tool.name}</h1>
          {facts.length > 0 && (
            <p className="mt-1 text-sm text-muted">
              {tool.name}: {facts.join(' · ')}
            </p>
          )}
        </div>
      </div>
    </div>
  );
}
