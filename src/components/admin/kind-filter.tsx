import { cx } from '#lib/cx.ts';
import { formatNumber } from '#lib/format.ts';
import { Button } from '../button.tsx';

interface KindFilterProps<Kind> {
  /** Of all kinds together. */
  total: number;
  /** One of which there is none is left out, unless it is chosen. */
  kinds: { kind: Kind; label: string; count: number }[];
  chosen: Kind | undefined;
  onChoose: (kind: Kind | undefined) => void;
}

/** Narrows a list to one kind of item, and counts each. */
export function KindFilter<Kind extends string>({ total, kinds, chosen, onChoose }: KindFilterProps<Kind>) {
  const shown = kinds.filter(({ kind, count }) => count > 0 || kind === chosen);
  if (shown.length === 0) return null;
  return (
    <div role="group" aria-label="Show" className="flex flex-wrap gap-1.5">
      {[{ kind: undefined, label: 'All', count: total }, ...shown].map(({ kind, label, count }) => (
        <Button
          key={label}
          aria-pressed={kind === chosen}
          className={cx('btn-sm', kind === chosen ? 'border-accent bg-accent/15' : 'btn-quiet')}
          onClick={() => onChoose(kind)}
        >
          {label} <span className="tabular-nums">{formatNumber(count)}</span>
        </Button>
      ))}
    </div>
  );
}
