import { useState } from 'react';
import { Dialog } from '#components/ui/dialog.tsx';
import type { Category } from '#data/directory/get-overview.ts';
import { withPaths } from '#domain/category-path.ts';
import { cx } from '#lib/cx.ts';
import { CategoryLink } from './category-link.tsx';

export function AllCategoriesDialog({
  categories,
  onClose,
}: {
  categories: Category[];
  onClose: () => void;
}) {
  const [search, setSearch] = useState('');
  const all = withPaths(categories);
  const matches = all.filter(({ path }) => path.toLowerCase().includes(search.trim().toLowerCase()));
  // A child is shown under its parent, whether or not that matches.
  const wanted = new Set(matches.flatMap(({ id, parent_id }) => [id, parent_id]));

  return (
    <Dialog title="All categories" size="lg" onClose={onClose}>
      <input
        type="search"
        aria-label="Find a category"
        placeholder="Find a category"
        className="field"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <div className="-mx-2 mt-3 h-[min(34rem,100dvh-12rem)] overflow-y-auto text-sm [scrollbar-width:thin]">
        <p role="status" className="text-center text-muted not-empty:py-10">
          {matches.length === 0 && 'No category has that in its name.'}
        </p>
        <ul className="gap-x-4 sm:columns-2 md:columns-3">
          {all
            .filter(({ id }) => wanted.has(id))
            .map((category) => (
              <li
                key={category.id}
                className={cx('break-inside-avoid', !!category.parent_id && 'ml-4 border-l pl-1')}
              >
                <CategoryLink category={category} onClick={onClose} />
              </li>
            ))}
        </ul>
      </div>
    </Dialog>
  );
}
