import { FILE_FIELDS, type FileRow } from '#domain/tool-file.ts';
import { sourcesHash } from '../../export/tool-stamp.ts';
import type { Field, ImportedTool, Mapping } from '../types.ts';
import { categoriesOf } from './file-row.ts';
import { isEmptyValue, isSameValue } from './same-value.ts';
import type { Change, ListedTool } from './types.ts';

const REQUIRED = new Set<Field>(['name', 'url']);
/** Another cell can state these: "$19/month", "Freemium", "Yes (3 a day)", or the heading above the row. */
const IMPLIED = new Set<Field>([
  'starting_price',
  'price_currency',
  'price_period',
  'pricing_model',
  'free_plan_limits',
  'category',
]);

/** Where a row differs from its tool. What the reader filled in or did not understand changes nothing. */
export function findChanges(
  tool: ImportedTool,
  listed: ListedTool,
  mapping: Mapping,
  isOwn: boolean,
): Change[] {
  const row: FileRow = { ...tool, category: categoriesOf(tool) };
  // Since the export, a quote may have been dropped with the price that it was evidence for.
  const hasOldSources = tool.stamp?.id === listed.id && tool.stamp.sources === sourcesHash(tool.sources);

  return FILE_FIELDS.flatMap((field): Change | [] => {
    const [from, to, gap] = [listed[field], row[field], tool.gaps[field]];
    if (gap === 'unread' || (field === 'url' && !isOwn) || (field === 'sources' && hasOldSources)) return [];
    const isBlank = isEmptyValue(to) || (gap === 'empty' && to === false);
    const isStated = IMPLIED.has(field) || (mapping[field] !== undefined && gap === undefined);
    if (isBlank ? gap !== 'empty' || REQUIRED.has(field) : !isStated) return [];
    return isSameValue(field, from, to) ? [] : { field, from, to, clears: isBlank };
  });
}
