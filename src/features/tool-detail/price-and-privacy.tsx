import type { ToolDetail } from '#data/tools/types.ts';
import { formatPrice } from '#domain/price.ts';
import { factValue, SOURCED_FACTS } from '#domain/sourced-facts.ts';
import { SOURCED_ROWS } from '#entities/tools/sourced-facts.tsx';
import { formatDay } from '#lib/format.ts';

export function PriceAndPrivacy({ tool }: { tool: ToolDetail }) {
  if (SOURCED_FACTS.every((fact) => factValue(tool, fact) === undefined)) return null;
  return (
    <section aria-label="Price and privacy" className="panel overflow-clip">
      <dl className="grid grid-cols-1 gap-px bg-line sm:grid-cols-2">
        {Object.entries(SOURCED_ROWS).map(([label, valueOf]) => (
          <div key={label} className="bg-surface p-4">
            <dt className="mb-1 text-xs text-muted">{label}</dt>
            <dd>{valueOf(tool)}</dd>
          </div>
        ))}
      </dl>
      {tool.price_changes.length > 0 && (
        <div className="border-t p-4 text-sm">
          <h2 className="mb-1 text-xs text-muted">Price history</h2>
          <ol className="space-y-1">
            {tool.price_changes.map(({ day, from, to }) => (
              <li key={day}>
                <time dateTime={day} className="mr-2 text-muted">
                  {formatDay(day)}
                </time>{' '}
                From {formatPrice(from)} to {formatPrice(to)}
              </li>
            ))}
          </ol>
        </div>
      )}
    </section>
  );
}
