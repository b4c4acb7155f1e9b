/** Between a parent and its child, in a file and in the owner's lists. `private.find_category` reads it. */
export const PATH_SEPARATOR = ' > ';

/** A name, or a parent's and its child's. There is one level of parents, so what lies between them is dropped. */
export function pathParts(path: string) {
  const parts = path.split(PATH_SEPARATOR);
  return parts.length > 2 ? [...parts.slice(0, 1), ...parts.slice(-1)] : parts;
}

interface Nested {
  id: number;
  name: string;
  parent_id?: number | null;
}

/** Each parent followed by its children, who keep their order, and each with its `path`: "Coding > Assistants". */
export function withPaths<Category extends Nested>(categories: readonly Category[]) {
  const children = new Map<number, Category[]>();
  for (const category of categories) {
    const siblings = children.get(category.parent_id ?? 0) ?? [];
    siblings.push(category);
    children.set(category.parent_id ?? 0, siblings);
  }
  return (children.get(0) ?? []).flatMap((parent) => [
    { ...parent, path: parent.name },
    ...(children.get(parent.id) ?? []).map((child) => ({
      ...child,
      path: parent.name + PATH_SEPARATOR + child.name,
    })),
  ]);
}
