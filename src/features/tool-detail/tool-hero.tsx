import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { RatingSummary } from '#components/rating-summary.tsx';
import { SponsoredBadge } from '#components/sponsored-badge.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import { paths } from '#config/paths.ts';
import type { ToolDetail } from '#data/tools/types.ts';
import { plainFacts, priceHeadline } from '#domain/known-facts.ts';
import { hostOf } from '#lib/format.ts';

/** What it is and what it costs. Its children are the actions. */
export function ToolHero({ tool, children }: { tool: ToolDetail; children: ReactNode }) {
  const { headline, note } = priceHeadline(tool);
  const facts = plainFacts(tool).filter(({ text }) => text);
  return (
    <div className="panel relative grid grid-cols-1 md:grid-cols-[minmax(0,1fr)_19rem] lg:grid-cols-[minmax(0,1fr)_23rem]">
      <div className="absolute inset-x-3 -top-px h-px bg-brand" />
      <div className="p-5 md:p-8">
        <div className="flex items-center gap-4 md:gap-5">
          <ToolLogo tool={tool} className="size-16 text-3xl md:size-20" />
          <div className="min-w-0">
            <h1 className="text-2xl font-semibold tracking-tight md:text-4xl">{tool.name}</h1>
            <div className="mt-1.5 flex min-h-6 flex-wrap items-center gap-x-3 gap-y-1 text-sm">
              {tool.sponsored && <SponsoredBadge />}
              {tool.category_slug ? (
                <Link to={paths.category(tool.category_slug)} className="chip hover:text-ink">
                  {tool.category}
                </Link>
              ) : (
                <span className="chip">{tool.category}</span>
              )}
              <RatingSummary tool={tool} />
            </div>
          </div>
        </div>
        <p className="mt-4 max-w-3xl max-md:line-clamp-7 md:mt-5 md:text-lg">
          {tool.description || (
            <span className="text-muted">No description yet. See {hostOf(tool.url)}.</span>
          )}
        </p>
      </div>
      <section
        aria-label="Quick Actions"
        className="flex flex-col justify-center gap-4 border-t p-5 md:border-t-0 md:border-l"
      >
        <h2 className="sr-only">Quick Actions</h2>
        <p className="flex flex-wrap items-baseline justify-between gap-x-3">
          <strong className="text-xl font-semibold tracking-tight">{headline}</strong>{' '}
          <span className="text-sm text-muted">{note}</span>
        </p>
        {children}
      </section>
      {facts.length > 0 && (
        <section aria-label="Facts" className="col-span-full border-t px-5 py-3 text-xs md:px-8 md:text-sm">
          <dl className="flex flex-wrap gap-x-8 gap-y-1.5">
            {facts.map(({ label, text }) => (
              <div key={label} className="flex gap-2">
                <dt className="shrink-0 text-muted">{label}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </div>
  );
}
