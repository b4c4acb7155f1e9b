import { Button } from '#components/button.tsx';
import type { Category } from '#data/directory/get-overview.ts';
import { CategoryLink } from './category-link.tsx';
import { leadingCategories } from './leading-categories.ts';

const MOST_LINKS = 24;

export function CategoryLinks({ categories, onShowAll }: { categories: Category[]; onShowAll: () => void }) {
  if (categories.length === 0) return null;
  return (
    <nav aria-labelledby="category-links" className="border-t pt-10">
      <h2 id="category-links" className="mb-4 font-semibold">
        Browse by category
      </h2>
      <ul className="-mx-2 grid grid-cols-2 gap-x-4 text-sm md:grid-cols-3 lg:grid-cols-4">
        {leadingCategories(categories, MOST_LINKS).map((category) => (
          <li key={category.id}>
            <CategoryLink category={category} />
          </li>
        ))}
      </ul>
      {categories.length > MOST_LINKS && (
        <Button className="mt-4" aria-haspopup="dialog" onClick={onShowAll}>
          See all {categories.length} categories
        </Button>
      )}
    </nav>
  );
}
