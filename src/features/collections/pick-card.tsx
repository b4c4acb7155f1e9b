import { ArrowUpRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { RatingSummary } from '#components/rating-summary.tsx';
import { SponsoredBadge } from '#components/sponsored-badge.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import { paths } from '#config/paths.ts';
import { summaryOf } from '#config/tool-titles.ts';
import type { PickedTool } from '#data/collections/types.ts';
import { factText, priceSummary } from '#domain/known-facts.ts';
import { CompareToggle } from '#entities/compare/compare-toggle.tsx';
import { BookmarkButton } from '#entities/my-tools/bookmark-button.tsx';
import { VisitLink } from '#entities/safety/visit-link.tsx';
import { usePrefetchTool } from '#entities/tools/use-prefetch-tool.ts';
import { cx } from '#lib/cx.ts';

interface PickCardProps {
  tool: PickedTool;
  rank: number;
  /** As the tool's page is opened. */
  onOpen: () => void;
}

export function PickCard({ tool, rank, onOpen }: PickCardProps) {
  const prefetch = usePrefetchTool(tool.id);
  const price = priceSummary(tool);
  const traits = [tool.open_source && 'Open source', tool.has_api && 'API', factText(tool, 'platforms')];

  return (
    <article
      aria-label={tool.name}
      className={cx(
        'panel relative grid gap-x-6 gap-y-4 p-4 transition-colors md:grid-cols-[minmax(0,1fr)_13rem] md:p-6',
        tool.sponsored ? 'border-gold/50 hover:border-gold' : 'hover:border-accent/50',
      )}
      {...prefetch}
    >
      <div className="min-w-0 space-y-3">
        <div className="flex items-center gap-3 md:gap-4">
          <span aria-hidden className="min-w-5 text-center text-2xl font-semibold text-accent tabular-nums">
            {rank}
          </span>
          <ToolLogo tool={tool} className="size-12 text-lg" />
          <div className="min-w-0">
            <h2 className="text-lg leading-snug font-semibold wrap-anywhere">
              <Link to={paths.tool(tool)} className="after:absolute after:inset-0" onClick={onOpen}>
                {tool.name}
              </Link>
            </h2>
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-xs text-muted">
              {tool.category}
              <RatingSummary tool={tool} />
              {tool.sponsored && <SponsoredBadge />}
            </div>
          </div>
        </div>
        {tool.note && (
          <p className="border-l-2 border-accent/60 pl-3 wrap-anywhere whitespace-pre-line">{tool.note}</p>
        )}
        <p className="text-sm wrap-anywhere text-muted empty:hidden">{summaryOf(tool)}</p>
        <p className="flex flex-wrap gap-1.5 empty:hidden">
          {traits.filter(Boolean).map((trait) => (
            <span key={String(trait)} className="chip">
              {trait}
            </span>
          ))}
        </p>
      </div>

      <div className="flex flex-wrap items-center justify-between gap-3 max-md:border-t max-md:pt-3 md:flex-col md:items-stretch md:border-l md:pl-6">
        <p>
          <span className={cx('block', price ? 'font-semibold' : 'text-sm text-muted')}>
            {price?.headline ?? 'Price unknown'}
          </span>{' '}
          <span className="block text-xs text-muted">{price?.note}</span>
        </p>
        <div className="relative flex gap-1.5">
          <VisitLink
            tool={tool}
            aria-label={`Visit ${tool.name}`}
            className="btn btn-primary grow gap-1 px-3"
          >
            Visit <ArrowUpRight size={16} />
          </VisitLink>
          <CompareToggle tool={tool} className="btn-icon" />
          <BookmarkButton tool={tool} className="btn-icon" />
        </div>
      </div>
    </article>
  );
}
