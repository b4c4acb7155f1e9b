import { ArrowUpRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { RatingSummary } from '#components/rating-summary.tsx';
import { SponsoredBadge } from '#components/sponsored-badge.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import { paths } from '#config/paths.ts';
import type { ToolDetail } from '#data/tools/types.ts';
import { PRICING_LABELS } from '#domain/tool-fields.ts';
import { VisitLink } from '#entities/safety/visit-link.tsx';
import { BookmarkToggle } from './bookmark-toggle.tsx';
import { RatingWidget } from './rating-widget.tsx';
import { ShareButton } from './share-button.tsx';

export function ToolHero({ tool }: { tool: ToolDetail }) {
  return (
    <div className="panel relative">
      <div className="absolute inset-x-3 -top-px h-px bg-brand" />
      <div className="flex flex-col gap-5 p-5 md:flex-row md:items-start md:justify-between md:gap-10 md:p-8">
        <div className="min-w-0">
          <div className="flex items-center gap-4 md:gap-5">
            <ToolLogo tool={tool} className="size-16 text-3xl md:size-20" />
            <div className="min-w-0">
              <h1 className="text-2xl font-semibold tracking-tight md:text-4xl">{tool.name}</h1>
              <div className="mt-2 flex flex-wrap gap-1.5">
                {tool.sponsored && <SponsoredBadge />}
                <span className="chip">{tool.category}</span>
                {tool.other_categories?.map(({ name, slug }) => (
                  <Link key={slug} to={paths.category(slug)} className="chip hover:text-ink">
                    {name}
                  </Link>
                ))}
                {tool.pricing_model && <span className="chip">{PRICING_LABELS[tool.pricing_model]}</span>}
              </div>
            </div>
          </div>
          {tool.description && <p className="mt-5 max-w-3xl md:text-lg">{tool.description}</p>}
        </div>
        <div className="flex shrink-0 gap-2 md:max-w-80">
          <VisitLink tool={tool} className="btn btn-primary min-w-0 flex-auto shrink px-5">
            <span className="truncate">Try {tool.name}</span> <ArrowUpRight size={16} />
          </VisitLink>
          <BookmarkToggle tool={tool} iconOnly />
          <ShareButton tool={tool} />
        </div>
      </div>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1 border-t px-5 py-3 text-sm md:px-8">
        <RatingSummary tool={tool} />
        <RatingWidget tool={tool} />
      </div>
    </div>
  );
}
