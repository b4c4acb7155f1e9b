import type { Category } from '#data/directory/get-overview.ts';

/** At most `most`, in their order: those that the owner has placed, and then the largest. */
export function leadingCategories(categories: Category[], most: number, selectedId?: number) {
  const rank = ({ id, sort_order }: Category) => (id === selectedId ? 0 : (sort_order ?? Number.MAX_VALUE));
  const leaders = categories
    .toSorted((a, b) => rank(a) - rank(b) || b.tool_count - a.tool_count)
    .slice(0, most);
  return categories.filter((category) => leaders.includes(category));
}
