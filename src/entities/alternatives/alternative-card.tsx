import { Check, Minus, Plus } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'react-router-dom';
import { ToolLogo } from '#components/tool-logo.tsx';
import { paths } from '#config/paths.ts';
import { summaryOf } from '#config/tool-titles.ts';
import type { Alternative } from '#data/tools/types.ts';
import { priceLine } from '#domain/known-facts.ts';
import { toolDifferences } from '#domain/tool-differences.ts';
import { cx } from '#lib/cx.ts';
import { hostOf } from '#lib/format.ts';

const LOOKS = {
  gain: { icon: Plus, colour: 'text-good' },
  plain: { icon: Check, colour: 'text-ink' },
  loss: { icon: Minus, colour: 'text-muted' },
};

interface AlternativeCardProps extends ComponentProps<'li'> {
  tool: Alternative;
  insteadOf: Alternative;
}

/** Its children stand in its top corner. */
export function AlternativeCard({ tool, insteadOf, children, ...props }: AlternativeCardProps) {
  const differences = toolDifferences(insteadOf, tool);
  return (
    <li
      aria-label={tool.name}
      className="panel relative flex flex-col gap-3 p-4 text-sm transition-colors hover:border-accent/50"
      {...props}
    >
      <div className="flex items-center gap-3">
        <ToolLogo tool={tool} className="size-11 text-lg" />
        <div className="min-w-0 flex-1">
          <h3 className="truncate text-base font-semibold">
            <Link to={paths.tool(tool)} className="after:absolute after:inset-0">
              {tool.name}
            </Link>
          </h3>
          <p className="text-xs text-muted">{priceLine(tool) ?? hostOf(tool.url)}</p>
        </div>
        {children}
      </div>
      <p className="line-clamp-3 text-muted empty:hidden">{summaryOf(tool)}</p>
      {differences.length === 0 ? (
        <p className="text-xs text-muted">No known difference in price, openness or platforms.</p>
      ) : (
        <ul aria-label={`How it differs from ${insteadOf.name}`} className="space-y-1">
          {differences.map(({ text, kind }) => {
            const { icon: Icon, colour } = LOOKS[kind];
            return (
              <li key={text} className={cx('flex gap-2', colour)}>
                <Icon size={14} className="mt-0.75" /> {text}
              </li>
            );
          })}
        </ul>
      )}
      <Link
        to={paths.compare([insteadOf.id, tool.id])}
        className="link relative mt-auto -mb-1 max-w-full self-start truncate py-1 font-medium"
      >
        Compare <span className="sr-only">{tool.name}</span> with {insteadOf.name}
      </Link>
    </li>
  );
}
