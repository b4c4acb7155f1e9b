import { ArrowRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { paths } from '#config/paths.ts';
import type { ToolDetail } from '#data/tools/types.ts';
import { AlternativeList } from '#entities/alternatives/alternative-list.tsx';

/** With more than this many, the category has more to offer. */
const VIEW_MORE_ABOVE = 5;

export function RelatedTools({ tool }: { tool: ToolDetail }) {
  if (tool.related.length === 0) return null;
  return (
    <section aria-label="Related Tools">
      <p className="text-xs text-muted">Related Tools</p>
      <h2 className="mb-3 text-xl font-semibold tracking-tight">Alternatives to {tool.name}</h2>
      <AlternativeList tools={tool.related} insteadOf={tool} />
      <div className="mt-3 flex flex-wrap items-center justify-between gap-3">
        <Link to={paths.alternatives(tool.id)} className="btn">
          All alternatives <ArrowRight size={16} />
        </Link>
        {tool.related.length > VIEW_MORE_ABOVE && tool.category_id && (
          <Link
            to={`${paths.home}?category=${encodeURIComponent(tool.category)}`}
            className="link py-1 text-sm font-medium"
          >
            View More in {tool.category}
          </Link>
        )}
      </div>
    </section>
  );
}
