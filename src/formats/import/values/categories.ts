import { PATH_SEPARATOR, pathParts } from '#domain/category-path.ts';
import { TOOL_LIMITS } from '#domain/tool-fields.ts';
import type { AddNote } from '../types.ts';
import { fitList, fitText } from './fit.ts';

/** Where a read-later service keeps a link, which says nothing of its subject. */
export const isReadingState = (folder: string): boolean =>
  /^(?:unread|read|(?:read )?archive|starred|unsorted)$/i.test(folder.trim());

/** "Coding › Assistants" and "Coding>Assistants" become "Coding > Assistants". */
export const asPath = (label: string): string =>
  label
    .split(/[>›»]/)
    .map((part) => part.trim())
    .filter(Boolean)
    .join(PATH_SEPARATOR);

/** The main category first. Names that differ only in case are one category. */
export function fitCategories(labels: string[], addNote: AddNote): string[] {
  const fitName = (name: string) => fitText(name, TOOL_LIMITS.categoryName, 'category', addNote);
  const paths = labels.map((label) =>
    label.length > TOOL_LIMITS.categoryName ? pathParts(label).map(fitName).join(PATH_SEPARATOR) : label,
  );
  const keys = paths.map((path) => path.toLowerCase());
  const distinct = paths.filter((path, index) => path !== '' && keys.indexOf(path.toLowerCase()) === index);
  return fitList(distinct, 1 + TOOL_LIMITS.otherCategories, Infinity, 'category', addNote);
}
