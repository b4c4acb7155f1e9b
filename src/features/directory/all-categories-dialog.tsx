import { useState } from 'react';
import { Dialog } from '#components/ui/dialog.tsx';
import type { Category } from '#data/directory/get-overview.ts';
import { withPaths } from '#domain/category-path.ts';
import { CategoryLink } from './category-link.tsx';

export function AllCategoriesDialog({
  categories,
  onClose,
}: {
  categories: Category[];
  onClose: () => void;
}) {
  const [search, setSearch] = useState('');
  const matches = withPaths(categories).filter(({ path }) =>
    path.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const childrenOf = ({ id }: Category) => matches.filter(({ parent_id }) => parent_id === id);
  // A child is shown under its parent, whether or not that matches.
  const parents = categories.filter((category) => childrenOf(category).length > 0);
  const alone = matches.filter((category) => !category.parent_id && childrenOf(category).length === 0);

  const links = (listed: Category[]) => (
    <ul className="grid gap-x-4 sm:grid-cols-2 md:grid-cols-3">
      {listed.map((category) => (
        <li key={category.id} className="min-w-0">
          <CategoryLink category={category} onClick={onClose} />
        </li>
      ))}
    </ul>
  );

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
        {parents.map((parent) => (
          <div key={parent.id} className="mb-2 border-b pb-2">
            <h3 className="w-fit max-w-full font-semibold">
              <CategoryLink category={parent} onClick={onClose} />
            </h3>
            <div className="pl-6">{links(childrenOf(parent))}</div>
          </div>
        ))}
        {alone.length > 0 && links(alone)}
      </div>
    </Dialog>
  );
}
