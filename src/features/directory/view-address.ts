import { paths, ROUTES } from '#config/paths.ts';
import type { Category } from '#data/directory/get-overview.ts';
import { parseView, type View } from '#entities/directory/view.ts';

/** By slug, name or id. A slug outlives a rename, so another category may since have taken its name. */
function findCategory(categories: Category[], text: string) {
  const wanted = text.trim().toLowerCase();
  return (
    categories.find(({ slug }) => slug === text) ??
    categories.find(({ name }) => name.toLowerCase() === wanted) ??
    categories.find(({ slug, id }) => slug === wanted || String(id) === wanted)
  );
}

/** `given` has the address's query, and the category or tag of its path. */
export function viewFromAddress(given: Partial<Record<string, string>>, categories: Category[]): View {
  const view = parseView({
    ...given,
    search: given.q ?? given.search,
    myTools: given.list === 'my-tools',
    filters: given,
    ignored: [given.ignore],
    isExact: given.exact === 'true',
    withUnknown: given.unknown === 'true',
  });
  const category = view.search ? undefined : findCategory(categories, given.category ?? '');
  // A tag's page names its tag in the heading.
  const showsFilters = Object.keys(view.filters).some(
    (name) => name !== 'tag' || Boolean(view.search || category),
  );
  return { ...view, categoryId: category?.id ?? 0, showsFilters };
}

/** The address that opens the same view in any browser. */
export function addressOf(view: View, categories: Category[]) {
  const { search, sort, page, myTools } = view;
  const slug = categories.find(({ id }) => id === view.categoryId)?.slug;
  const { tag, ...facts } = view.filters;
  const place = search ? ROUTES.search : slug && paths.category(slug);
  const values = myTools
    ? { list: 'my-tools' }
    : {
        q: search,
        tag: place && tag,
        ...facts,
        ...(search && { ignore: view.ignored.join(), exact: view.isExact }),
        unknown: view.withUnknown,
      };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ ...values, sort, page: page > 1 && page })) {
    if (value) query.set(name, String(value));
  }
  const path = (!myTools && (place || (tag && paths.tag(tag)))) || paths.home;
  return query.size > 0 ? `${path}?${query.toString()}` : path;
}
