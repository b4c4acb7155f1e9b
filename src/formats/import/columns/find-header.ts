import { checkColumnCount, clipLabel } from '../limits.ts';
import { describePlace, excerpt, skip } from '../skip.ts';
import type { Reading, Row } from '../types.ts';
import { holdsAddress, isLink } from '../values/links.ts';
import { oneLine, plainText } from '../values/text.ts';
import { fieldsOfHeader, isExactHeader } from './header-names.ts';

/** How far down a header may stand. */
export const MAX_TITLE_ROWS = 30;
/** Flattened JSON has headers that read like hosts. */
const DOTTED_HEADER = /\.(?:name|title|url|website|description|category|tags|logo|id)$/i;

const filled = (row: Row) => row.cells.filter((cell) => cell.trim() !== '');
const widthOf = (row: Row) => row.cells.findLastIndex((cell) => cell.trim() !== '') + 1;
const signature = (row: Row) => filled(row).join('\n').toLowerCase();
const isAddressCell = (cell: string) =>
  isLink(cell) || (!/\s/.test(cell.trim()) && holdsAddress(cell) && !DOTTED_HEADER.test(cell));

export const isEmptyRow = (row: Row): boolean => widthOf(row) === 0;

/** Splits the non-empty rows of a sheet into a title, a header and data. The first two may be missing. */
export function findHeader(rows: Row[]): Reading {
  const position = headerPosition(rows.slice(0, MAX_TITLE_ROWS));
  const header = rows[position];
  const reading: Reading = { grids: [], skipped: [], notes: [] };
  for (const row of rows.slice(0, Math.max(position, 0))) {
    if (row.cells.some(isLink))
      reading.skipped.push(skip(row, 'not-a-tool', 'The row stands above the header.'));
    else reading.notes.push(`Read as a title, at ${describePlace(row)}: ${excerpt(filled(row).join(' | '))}`);
  }

  const headerSignature = header && signature(header);
  const firstHeader = header?.cells[0]?.toLowerCase();
  const data = rows.slice(position + 1).filter((row) => {
    if (row.cells[0]?.toLowerCase() !== firstHeader || signature(row) !== headerSignature) return true;
    reading.skipped.push(skip(row, 'not-a-tool', 'The row repeats the header.'));
    return false;
  });

  // Under a header, a few longer rows are damaged; if most are longer, the last columns have no name.
  const widths = data.map(widthOf).toSorted((a, b) => a - b);
  const width = header
    ? Math.max(widthOf(header), widths[(widths.length - 1) >> 1] ?? 0)
    : (widths.at(-1) ?? 0);
  checkColumnCount(width, rows[Math.max(position, 0)]?.line ?? 1);
  const headers = Array.from({ length: width }, (_, index) =>
    oneLine(plainText(clipLabel(header?.cells[index] ?? ''))),
  );
  // R writes no header for its column of row names.
  const rowNames =
    header && widthOf(header) === width - 1 && data.every((row) => /^\d+$/.test(row.cells[0] ?? ''));
  reading.grids.push({
    headers: rowNames && headers[0] ? ['', ...headers.slice(0, -1)] : headers,
    rows: data,
  });
  return reading;
}

function headerPosition(rows: Row[]): number {
  const scores = rows.map(headerScore);
  const top = Math.max(0, ...scores);
  const firstData = rows.findIndex((row) => row.cells.some(isAddressCell));
  const position = scores.indexOf(top);
  const startsTable = position === 0 && top >= 1 && rows.slice(0, 1).some((row) => filled(row).length > 1);
  if (top >= 2 || (top > 0 && (firstData < 0 || position === firstData - 1 || startsTable))) return position;
  if (firstData < 0) return filled(rows[0] ?? { line: 0, cells: [] }).length > 1 ? 0 : -1;

  // In a language we do not know, the header is the row above the first address that fills the address's column.
  const [above, first] = [rows[firstData - 1], rows[firstData]];
  if (!above || !first) return -1;
  const label = above.cells[first.cells.findLastIndex(isAddressCell)] ?? '';
  return filled(above).length > 1 && /^[\p{L}\p{M}\d _-]+$/u.test(label) ? firstData - 1 : -1;
}

function headerScore(row: Row): number {
  const cells = filled(row);
  if (cells.some(isAddressCell)) return 0;
  const exact = cells.filter((cell) => isExactHeader(cell)).length;
  const partial = cells.length > 1 ? cells.filter((cell) => fieldsOfHeader(cell).size > 0).length - exact : 0;
  return exact + partial / 2;
}
