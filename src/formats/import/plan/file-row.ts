import { PATH_SEPARATOR } from '#domain/category-path.ts';
import { categoryNames, type FileValues } from '#domain/tool-file.ts';

type Filed = Pick<FileValues, 'category' | 'other_categories'>;

/** The paths of a row's categories as the server reads them, the main one first. */
export const categoriesOf = ({ category, other_categories }: Filed): string[] =>
  [category ?? '', ...other_categories]
    .map((path) => categoryNames(path).join(PATH_SEPARATOR))
    .filter(Boolean);

export function filedUnder(paths: string[]): Filed {
  const [category = null, ...others] = new Set(paths);
  return { category, other_categories: others };
}
