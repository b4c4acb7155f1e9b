import { ArrowUpRight } from 'lucide-react';
import type { ToolDetail } from '#data/tools/types.ts';
import { CompareToggle } from '#entities/compare/compare-toggle.tsx';
import { VisitLink } from '#entities/safety/visit-link.tsx';
import { BookmarkToggle } from './bookmark-toggle.tsx';
import { ShareButton } from './share-button.tsx';

export function QuickActions({ tool }: { tool: ToolDetail }) {
  return (
    <div className="grid grid-cols-[1fr_1fr_auto] gap-2">
      <VisitLink
        tool={tool}
        aria-label={`Visit Website: Try ${tool.name}`}
        title={`Try ${tool.name}`}
        className="btn btn-primary col-span-full h-11"
      >
        Visit Website <ArrowUpRight size={16} />
      </VisitLink>
      <BookmarkToggle tool={tool} />
      <CompareToggle tool={tool} className="gap-1.5 px-0">
        Compare
      </CompareToggle>
      <ShareButton tool={tool} />
      {tool.affiliate_url && (
        <p className="col-span-full text-xs text-muted">
          We may earn a commission if you buy through this link. It has no effect on rank or ratings.
        </p>
      )}
    </div>
  );
}
