import { pathParts } from './category-path.ts';
import { FIELD_NAMES, fieldOf, type FieldWith, type ToolValues } from './tool-fields.ts';

/** What a file can say about a tool. Ids mean nothing on another site, so it names the category. */
export type FileValues = Omit<
  ToolValues,
  FieldWith<{ isSponsorship: true }> | 'category_id' | 'other_category_ids'
> & {
  category: string | null;
  /** The categories after the main one. Like it, each may be a path: "Coding > Assistants". */
  other_categories: string[];
  discontinued: boolean;
  /** The addresses of the tools to use instead of a discontinued one. */
  replaced_by: string[];
};

export const MAX_REPLACEMENTS = 4;

/** The values that have a column of their own. All of a tool's categories share one. */
export type FileField = Exclude<keyof FileValues, 'other_categories'>;

/** The same values by column. */
export type FileRow = Omit<FileValues, 'category' | 'other_categories'> & { category: string[] };

export const FILE_FIELDS = [
  ...FIELD_NAMES.filter((name) => !fieldOf(name).isSponsorship && name !== 'other_category_ids').map((name) =>
    name === 'category_id' ? 'category' : name,
  ),
  'discontinued',
  'replaced_by',
] as FileField[];

/** The directory's own names for "every category" and "none". */
const NOT_A_CATEGORY = /^(?:all|uncategori[sz]ed|)$/i;

/** The name, or the parent's and the child's, that a file means by a path. */
export const categoryNames = (path: string) =>
  pathParts(path.replace(/\s+/g, ' ').trim()).filter((name) => !NOT_A_CATEGORY.test(name));
