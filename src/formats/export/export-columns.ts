import { FILE_FIELDS } from '#domain/tool-file.ts';
import type { Field } from '../import/types.ts';
import { STAMP_COLUMN } from './tool-stamp.ts';

/** Every export since the first release starts with these. The list never changes. */
const FIRST_COLUMNS = (
  'name url description detailed_description category logo tags key_features use_cases pros cons pricing ' +
  'pricing_model open_source has_api platforms company launch_date rating featured'
).split(' ') as Field[];

/** Every field, in the order of the exported CSV. A new one goes last, so that no column moves. */
export const EXPORT_COLUMNS = [...new Set([...FIRST_COLUMNS, ...FILE_FIELDS])];

export const isOwnExport = (headers: readonly string[]): boolean =>
  headers.includes(STAMP_COLUMN) || FIRST_COLUMNS.every((column) => headers.includes(column));
