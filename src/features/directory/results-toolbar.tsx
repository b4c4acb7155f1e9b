import { Check, Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#components/button.tsx';
import { Options } from '#components/options.tsx';
import { site } from '#config/site.ts';
import type { Category } from '#data/directory/get-overview.ts';
import { SORTS, type Sort } from '#data/tools/types.ts';
import { effectiveSort, type View } from '#entities/directory/view.ts';
import { useCopy } from '#lib/use-copy.ts';
import type { UpdateView } from './use-directory-view.ts';
import { addressOf } from './view-address.ts';

const SORT_LABELS: Record<Sort, string> = {
  best_match: 'Best Match',
  most_rated: 'Most Rated',
  highest_rated: 'Highest Rated',
  most_popular: 'Most Popular',
  most_visited: 'Most Visited',
  newest: 'Newest',
};

export function ResultsToolbar({
  view,
  update,
  categories,
  children,
}: {
  view: View;
  update: UpdateView;
  categories: Category[];
  children: ReactNode;
}) {
  const { copied, copy } = useCopy();
  const sorts = SORTS.filter((sort) => effectiveSort({ ...view, sort }) === sort);

  return (
    <div className="flex flex-wrap items-center gap-2">
      {children}
      <select
        aria-label="Sort by"
        className="field w-39 border-line bg-surface"
        value={effectiveSort(view)}
        onChange={(event) => update({ sort: event.target.value as Sort })}
      >
        <Options of={sorts.map((sort) => [sort, SORT_LABELS[sort]])} />
      </select>
      {!view.myTools && (
        <Button className="btn-quiet px-3" onClick={() => copy(site.siteUrl + addressOf(view, categories))}>
          {copied ? <Check size={16} /> : <Link2 size={16} />}
          <span className="max-sm:sr-only">{copied ? 'Copied!' : 'Copy link'}</span>
        </Button>
      )}
    </div>
  );
}
