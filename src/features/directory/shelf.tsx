import { useId, useMemo, type ReactNode } from 'react';
import type { ToolSummary } from '#data/tools/types.ts';
import { ToolCard } from '#entities/tools/tool-card.tsx';
import { cx } from '#lib/cx.ts';
import { keepingSideScroll } from '#lib/scroll.ts';
import { useIsDrawn } from '#lib/use-is-drawn.ts';

interface ShelfProps {
  title: string;
  note: string;
  tools: ToolSummary[];
  badges?: (string | undefined)[];
  isOutdated?: boolean;
  controls?: ReactNode;
  /** Stands below the tools. */
  children?: ReactNode;
}

/** A few tools under a heading: three across, or one row that scrolls on a phone. */
export function Shelf({ title, note, tools, badges, isOutdated, controls, children }: ShelfProps) {
  const id = useId();
  const row = useMemo(() => keepingSideScroll(title), [title]);
  return (
    <section aria-labelledby={id} aria-busy={isOutdated} className="isolate">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div>
          <h2 id={id} className="heading">
            {title}
          </h2>
          {/* The note may depend on the day, and the HTML may be older. */}
          <p key={String(useIsDrawn())} suppressHydrationWarning className="mt-0.5 text-sm text-muted">
            {note}
          </p>
        </div>
        {controls}
      </div>
      <div
        // Or the row would snap back to the card that led it before.
        key={tools[0]?.id}
        ref={row}
        className={cx(
          isOutdated && 'outdated',
          'no-scrollbar -mx-4 flex snap-x scroll-px-4 gap-3 overflow-x-auto px-4 pt-5 md:mx-0 md:grid md:grid-cols-3 md:gap-x-4 md:gap-y-5 md:overflow-visible md:px-0',
        )}
      >
        {tools.map((tool, index) => (
          <div key={tool.id} className="shrink-0 snap-start max-md:w-70 max-md:nth-[n+3]:put-off">
            <ToolCard tool={tool} badge={badges?.[index]} />
          </div>
        ))}
      </div>
      {children}
    </section>
  );
}
