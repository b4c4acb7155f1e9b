import { urlKey } from '#domain/address/url-key.ts';
import { byField } from '#domain/tool-fields.ts';
import { UserError } from '#domain/user-error.ts';
import { readStamp, STAMP_COLUMN } from '../export/tool-stamp.ts';
import { columnLabel } from './columns/describe-columns.ts';
import { createAddressLocator } from './locate-address.ts';
import { createValueReader } from './read-values.ts';
import { describePlace, placeOf, skip, byPlace } from './skip.ts';
import type { AddNote, ImportedTool, ImportResult, Mapping, Table } from './types.ts';

const MAX_NOTES = 20;

/** Every row of the table ends up in `tools` or in `skipped`. Call it again after a change to the mapping. */
export function buildTools(table: Table, mapping: Mapping): ImportResult {
  if (mapping.url === undefined && table.rows.length > 0) {
    const columns = table.headers.map((_, index) => `"${columnLabel(table, index)}"`).join(', ');
    throw new UserError(`No column holds web addresses. The columns are ${columns}.`);
  }
  const locateAddress = createAddressLocator(table, mapping);
  const readValues = createValueReader(table, mapping);
  const stampColumn = table.headers.indexOf(STAMP_COLUMN);
  const tools = new Map<string, ImportedTool>();
  const skipped = [...table.skipped];

  for (const row of table.rows) {
    const notes = row.note ? [row.note] : [];
    const unread: ImportedTool['gaps'] = {};
    const addNote: AddNote = (note, field) => {
      if (notes.length < MAX_NOTES) notes.push(note);
      if (field) unread[field] = 'unread';
    };
    const found = locateAddress(row.cells, addNote);
    if ('reason' in found) {
      skipped.push(skip(row, found.kind, found.reason));
      continue;
    }
    const key = urlKey(withSortedQuery(found.url));
    const first = tools.get(key);
    if (first) {
      skipped.push(skip(row, 'duplicate', `Duplicate of ${describePlace(first)} (${first.name}).`));
      continue;
    }
    const { values, empty } = readValues(found, addNote);
    const gaps = { ...byField(empty, () => 'empty' as const), ...unread };
    tools.set(key, {
      ...values,
      ...placeOf(row),
      notes,
      gaps,
      stamp: readStamp(found.cells[stampColumn] ?? ''),
    });
  }

  return { tools: [...tools.values()], skipped: skipped.toSorted(byPlace) };
}

const withSortedQuery = (url: string) =>
  url.replace(/(?<=\?)[^#]+/, (query) => query.split('&').toSorted().join('&'));
