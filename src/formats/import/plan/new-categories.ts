import { pathParts } from '#domain/category-path.ts';
import { nearGroups } from '#domain/near-categories.ts';
import { changedValues } from './choose-changes.ts';
import { categoriesOf } from './file-row.ts';
import type { ImportPlan } from './plan-import.ts';

/** Finding near matches takes the square of this. */
const MOST_COMPARED = 1000;

export interface NewCategory {
  name: string;
  /** The tools that the import files under it or its children. */
  count: number;
  /** A category that probably means the same: one that exists, or a new one with more tools. */
  near?: string;
  /** Every way in which the file writes it. */
  spellings: string[];
}

/** The categories that a plan would create, the largest first. */
export function findNewCategories({ newTools, updates }: ImportPlan, existing: string[]): NewCategory[] {
  const filings = [
    ...newTools,
    ...updates.map(({ changes }) => ({ category: null, other_categories: [], ...changedValues(changes) })),
  ].map(categoriesOf);
  const found = countCategories(filings, existing).toSorted((a, b) => b.count - a.count);

  // A parent is made for its children, whatever becomes of its own tools.
  const parents = new Set(found.flatMap(({ name }) => pathParts(name.toLowerCase()).slice(0, -1)));
  const candidates: Pick<NewCategory, 'name' | 'near'>[] = [
    ...existing.map((name) => ({ name })),
    ...found.filter(({ name }) => parents.has(name.toLowerCase())),
    ...found.filter(({ name }) => !parents.has(name.toLowerCase())).slice(0, MOST_COMPARED),
  ];
  for (const [first, ...others] of nearGroups(candidates)) {
    for (const other of others) if (!parents.has(other.name.toLowerCase())) other.near = first?.name;
  }
  return found;
}

/** Names are unique in any case, so a bare name means the child that has it. */
function countCategories(filings: string[][], existing: string[]): NewCategory[] {
  const ownName = (path: string) => pathParts(path).at(-1)?.toLowerCase() ?? '';
  const paths = new Set(existing);
  const names = new Set(existing.map(ownName));
  const children = [...new Set(filings.flat())].filter((path) => pathParts(path).length > 1);
  const parents = new Set(children.map((path) => pathParts(path.toLowerCase())[0]));
  const childNamed = new Map(children.toReversed().map((path) => [ownName(path), path]));
  const found = new Map<string, NewCategory>();

  for (const filing of filings) {
    const homes = new Set<NewCategory>();
    for (const given of filing.filter((path) => !paths.has(path))) {
      const path = (!parents.has(given.toLowerCase()) && childNamed.get(given.toLowerCase())) || given;
      const newParent = pathParts(path)
        .slice(0, -1)
        .filter((name) => !names.has(name.toLowerCase()));
      for (const name of [...newParent, path]) {
        const category = found.get(name.toLowerCase()) ?? { name, count: 0, spellings: [] };
        found.set(name.toLowerCase(), category);
        if (name === path && !category.spellings.includes(given)) category.spellings.push(given);
        homes.add(category);
      }
    }
    for (const category of homes) category.count++;
  }
  return [...found.values()];
}
