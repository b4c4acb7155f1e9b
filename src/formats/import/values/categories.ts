import { TOOL_LIMITS } from '#domain/tool-fields.ts';
import { MAX_OTHER_CATEGORIES } from '#domain/tool-file.ts';
import type { AddNote } from '../types.ts';
import { fitList } from './fit.ts';

/** Where a read-later service keeps a link, which says nothing of its subject. */
export const isReadingState = (folder: string): boolean =>
  /^(?:unread|read|(?:read )?archive|starred|unsorted)$/i.test(folder.trim());

/** "Coding › Assistants" and "Coding>Assistants" become "Coding > Assistants". */
export const asPath = (label: string): string =>
  label
    .split(/[>›»]/)
    .map((part) => part.trim())
    .filter(Boolean)
    .join(' > ');

/** The main category first. Names that differ only in case are one category. */
export function fitCategories(labels: string[], addNote: AddNote): string[] {
  const keys = labels.map((label) => label.toLowerCase());
  const distinct = labels.filter(
    (label, index) => label !== '' && keys.indexOf(label.toLowerCase()) === index,
  );
  return fitList(distinct, 1 + MAX_OTHER_CATEGORIES, TOOL_LIMITS.categoryName, 'category', addNote);
}
