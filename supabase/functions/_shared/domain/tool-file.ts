import { FIELD_NAMES, fieldOf, type FieldWith, type ToolValues } from './tool-fields.ts';

/** What a file can say about a tool. Ids mean nothing on another site, so it names the category. */
export type FileValues = Omit<
  ToolValues,
  FieldWith<{ isSponsorship: true }> | 'category_id' | 'other_category_ids'
> & {
  category: string | null;
  /** The categories after the main one. Like it, each may be a path: "Coding > Assistants". */
  other_categories: string[];
};

/** The values that have a column of their own. All of a tool's categories share one. */
export type FileField = Exclude<keyof FileValues, 'other_categories'>;

export const FILE_FIELDS = FIELD_NAMES.filter(
  (name) => !fieldOf(name).isSponsorship && name !== 'other_category_ids',
).map((name) => (name === 'category_id' ? 'category' : name)) as FileField[];
