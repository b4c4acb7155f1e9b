import { cleanUrl } from '#domain/address/clean-url.ts';
import { columnLabel } from './columns/describe-columns.ts';
import { isExactHeader, isRepositoryHeader } from './columns/header-names.ts';
import { profileColumns } from './columns/profile.ts';
import { excerpt } from './skip.ts';
import type { AddNote, Grid, Mapping, SkippedRow } from './types.ts';
import { addressIn, holdsAddress, isImageAddress, isLink, isLoneLink } from './values/links.ts';
import { isBlank } from './values/text.ts';

export interface LocatedRow {
  url: string;
  /** The row's cells, moved back under their headers where that was needed. */
  cells: string[];
}
type Refusal = Pick<SkippedRow, 'kind' | 'reason'>;

/** Finds each row's address. Where it stands also shows whether the row has slipped sideways. */
export function createAddressLocator(grid: Grid, mapping: Mapping) {
  const column = mapping.url ?? 0;
  const profiles = profileColumns(grid);
  const mapped = new Set(Object.values(mapping));
  const unmapped = [...grid.headers.keys()].filter(
    (index) => !mapped.has(index) && (profiles[index]?.endpoints ?? 0) <= 0.9,
  );
  const spares = [
    ...unmapped.filter((index) => isExactHeader(grid.headers[index] ?? '', 'url')),
    ...unmapped.filter((index) => isRepositoryHeader(grid.headers[index] ?? '')),
  ];
  const isStray = (cell: string, index: number) =>
    index !== column &&
    !spares.includes(index) &&
    (profiles[index]?.links ?? 0) <= 0.5 &&
    isLoneLink(cell) &&
    !isImageAddress(cell);

  return (original: string[], addNote: AddNote): LocatedRow | Refusal => {
    const cells = realign(original, grid.headers.length, mapping, addNote);
    let cell = cells[column] ?? '';
    const spare = isBlank(cell) ? spares.find((index) => holdsAddress(cells[index] ?? '')) : undefined;
    if (spare !== undefined) {
      cell = cells[spare] ?? '';
      addNote(`The address was taken from "${columnLabel(grid, spare)}".`);
    }

    const cleaned = cleanUrl(isBlank(cell) ? '' : addressIn(cell));
    // A name such as "Copy.ai" that slipped into a column of full addresses would pass for one.
    const doubtful = !cleaned.ok || (!isLink(cell) && (profiles[column]?.links ?? 0) > 0.5);
    const stray = doubtful ? cells.findIndex(isStray) : -1;
    if (stray >= 0 && (!cleaned.ok || Math.abs(stray - column) === 1)) {
      const [actual, expected] = [columnLabel(grid, stray), columnLabel(grid, column)];
      return {
        kind: 'shifted',
        reason: `The row looks shifted: its address is under "${actual}", not "${expected}".`,
      };
    }
    if (!cleaned.ok) {
      if (cleaned.problem === 'empty') return { kind: 'no-address', reason: cleaned.message };
      return { kind: 'bad-address', reason: `${cleaned.message} Found: ${excerpt(addressIn(cell))}` };
    }
    if (isImageAddress(cleaned.url))
      return { kind: 'bad-address', reason: 'The address is an image, not a site.' };
    if (/\shttps?:\/\/|[,;|]https?:\/\//.test(cell.replace(/^.*?https?:/s, '')) && !cell.includes('](')) {
      addNote('The cell holds several addresses; the first was taken.');
    }
    return { url: cleaned.url, cells };
  };
}

/** Repairs the two slips that can be told apart: an empty cell in front, and separators in an unquoted description. */
function realign(
  cells: string[],
  width: number,
  { url = 0, description }: Mapping,
  addNote: AddNote,
): string[] {
  if (
    cells[0]?.trim() === '' &&
    !isLink(cells[url] ?? '') &&
    isLoneLink(cells[url + 1] ?? '') &&
    cells.length > width
  ) {
    addNote('The row was shifted right by one column and was moved back.');
    return cells.slice(1);
  }
  const extra = cells.findLastIndex((cell) => cell.trim() !== '') + 1 - width;
  if (extra <= 0) return cells;
  if (description !== undefined) {
    const parts = cells.slice(description, description + extra + 1);
    const joined = cells.toSpliced(description, extra + 1, parts.map((part) => part.trim()).join(', '));
    if (isLink(joined[url] ?? '') && !parts.some(isLoneLink)) {
      addNote('The row has more cells than the header; the extra ones were joined into the description.');
      return joined;
    }
  }
  addNote(`Cells past the last column were left out: ${excerpt(cells.slice(width).join(' | '))}`);
  return cells;
}
