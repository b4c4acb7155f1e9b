import { ArrowUpRight, ShieldCheck } from 'lucide-react';
import { memo } from 'react';
import { Link } from 'react-router-dom';
import { Button } from '#components/button.tsx';
import { RatingSummary } from '#components/rating-summary.tsx';
import { SponsoredBadge } from '#components/sponsored-badge.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import { paths } from '#config/paths.ts';
import type { FoundTool } from '#data/tools/types.ts';
import { cx } from '#lib/cx.ts';
import { hostOf } from '#lib/format.ts';
import { CompareToggle } from '../compare/compare-toggle.tsx';
import { BookmarkButton } from '../my-tools/bookmark-button.tsx';
import { useBookmark } from '../my-tools/use-bookmark.ts';
import { useNewestVerdict } from '../safety/use-newest-verdict.ts';
import { VisitLink } from '../safety/visit-link.tsx';
import { cardPrice, cardText } from './card-text.ts';
import { usePrefetchTool } from './use-prefetch-tool.ts';

interface ToolCardProps {
  tool: FoundTool;
  /** Such as its rank. */
  badge?: string;
  /** In My Tools, the card offers to delete its bookmark. */
  inMyTools?: boolean;
}

function DeleteBookmark({ tool }: Pick<ToolCardProps, 'tool'>) {
  const { remove } = useBookmark(tool);
  return (
    <Button className="btn-danger btn-sm relative mt-3 px-0" onClick={remove}>
      Delete Bookmark<span className="sr-only"> for {tool.name}</span>
    </Button>
  );
}

/**
 * Lays itself out by its own width, so it fits any grid. It is isolated, like the sections that hold it, so that a
 * change to one card does not paint the others again.
 */
export const ToolCard = memo(function ToolCard({ tool: given, badge, inMyTools }: ToolCardProps) {
  const tool = useNewestVerdict(given);
  const prefetch = usePrefetchTool(tool.id);
  const price = cardPrice(tool);

  return (
    <article
      aria-label={tool.name}
      data-sponsor-id={tool.sponsored ? tool.id : undefined}
      className={cx(
        'panel @container relative isolate flex h-full flex-col p-3 transition-colors md:p-4',
        tool.sponsored
          ? 'border-gold/50 bg-linear-to-b from-gold/10 to-50% hover:border-gold'
          : 'hover:border-accent/50 hover:bg-raised/60',
      )}
      {...prefetch}
    >
      {tool.sponsored && (
        <span className="absolute -top-2.5 left-3 flex md:left-4">
          <SponsoredBadge />
        </span>
      )}
      {badge && (
        <span className="absolute -top-2.5 left-3 rounded-full border border-accent/50 bg-night px-2 py-px text-xs font-semibold text-accent-hover md:left-4">
          {badge}
        </span>
      )}

      <div className="flex flex-col gap-x-3 gap-y-2.5 @[13rem]:flex-row @[13rem]:items-center @[13rem]:pr-7">
        <ToolLogo tool={tool} className="size-11 text-lg" />
        <div className="min-w-0">
          <h3 className="truncate leading-snug font-semibold">{tool.name}</h3>
          <p className="flex items-center gap-1 text-xs text-muted">
            <span className="truncate">{tool.category}</span>
            {tool.safety.verdict === 'verified' && (
              <ShieldCheck size={13} role="img" aria-label="Verified link" className="text-good" />
            )}
          </p>
        </div>
      </div>

      {(tool.why ?? tool.unknown) && (
        <p className="mt-2.5 -mb-1 line-clamp-3 text-xs text-accent-hover">
          {tool.unknown?.map((label) => (
            <span key={label} className="block text-warn">
              Unknown: {label}
            </span>
          ))}
          {tool.why}
        </p>
      )}
      <p className="mt-2.5 mb-auto h-[4lh] fade-end text-xs leading-normal text-muted @[13rem]:h-[3lh] @[13rem]:text-sm">
        {cardText(tool) || (
          <span className="italic">No description yet. Its site is {hostOf(tool.url)}.</span>
        )}
      </p>

      <div className="mt-3 flex h-11 flex-col items-start justify-between gap-x-2 text-xs @[13rem]:h-5 @[13rem]:flex-row @[13rem]:items-center">
        <RatingSummary tool={tool} />
        {price && (
          <span className="chip max-w-full">
            <span className="truncate">{price}</span>
          </span>
        )}
      </div>

      <div className="mt-3 -mb-1 flex items-center justify-between border-t pt-2 text-sm font-medium">
        <Link
          to={paths.tool(tool)}
          className="link py-1 whitespace-nowrap after:absolute after:inset-0 hover:no-underline"
        >
          Learn More<span className="sr-only"> about {tool.name}</span>
        </Link>
        <CompareToggle
          tool={tool}
          className={cx(
            'btn-quiet btn-icon absolute top-1.5 w-8 @[13rem]:relative @[13rem]:inset-auto @[13rem]:ml-auto @[13rem]:h-8',
            inMyTools ? 'right-2' : 'right-10',
          )}
        />
        <VisitLink
          tool={tool}
          aria-label={`Visit ${tool.name}`}
          className="btn btn-quiet btn-sm relative -mr-2 gap-1 px-2 text-sm"
        >
          <span className="hidden @[8.5rem]:inline">Visit</span>
          <ArrowUpRight size={15} />
        </VisitLink>
      </div>

      {inMyTools ? (
        <DeleteBookmark tool={tool} />
      ) : (
        <BookmarkButton tool={tool} className="btn-quiet btn-icon absolute top-1.5 right-1.5" />
      )}
    </article>
  );
});
