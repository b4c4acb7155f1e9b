import { checkCellCount, checkColumnCount, tooBig } from '../limits.ts';
import { byPlace, skip } from '../skip.ts';
import type { Grid, Row, SkippedRow } from '../types.ts';
import { columnLabel } from './describe-columns.ts';
import { detectMapping } from './detect-mapping.ts';
import { isRepositoryHeader, SECTION_HEADER } from './header-names.ts';

/** Each kind of table is mapped on its own, which takes a moment. */
const MAX_SHAPES = 1000;

/** One grid out of a file's tables, with a column for the section that each row stands under. */
export function mergeGrids(grids: Grid[]): Grid & { skipped: SkippedRow[] } {
  const alike = new Map<string, Grid[]>();
  for (const grid of grids.filter(({ rows }) => rows.length > 0)) {
    const key = grid.headers.join('\n').toLowerCase();
    const group = alike.get(key) ?? [];
    alike.set(key, group);
    group.push(grid);
  }
  const shapes = Array.from(alike.values(), (group) => ({
    headers: group[0]?.headers ?? [],
    rows: group.flatMap((grid) => grid.rows),
  }));
  if (shapes.length > MAX_SHAPES)
    throw tooBig(`The file has more than ${MAX_SHAPES} tables with different columns.`);
  for (const { headers, rows } of shapes) checkCellCount(headers.length * rows.length);
  const skipped: SkippedRow[] = [];
  const [only] = shapes;
  return { ...withSections(only && shapes.length === 1 ? only : alignByField(shapes, skipped)), skipped };
}

/** For records, which leave out the keys that they do not need: the same key is the same column. */
export function joinByHeader(grids: Grid[]): Grid {
  const headers: string[] = [];
  const positions = new Map<string, number>();
  const rows: Row[] = [];
  for (const grid of grids) {
    const moves = grid.headers.map((header) => {
      const key = header.toLowerCase();
      const position = positions.get(key) ?? headers.push(header) - 1;
      positions.set(key, position);
      return position;
    });
    for (const row of grid.rows) {
      checkColumnCount(headers.length, row.line);
      const cells = headers.map(() => '');
      for (const [from, to] of moves.entries()) cells[to] ||= row.cells[from] ?? '';
      checkCellCount(rows.push({ ...row, cells }) * headers.length);
    }
  }
  return { headers, rows };
}

/** One table says "Tool" and "Link", the next "Name" and "Website": each is mapped on its own, then lined up. */
function alignByField(grids: Grid[], skipped: SkippedRow[]): Grid {
  const headers: string[] = [];
  const positionOf = (header: string) =>
    headers.includes(header) ? headers.indexOf(header) : headers.push(header) - 1;
  const rowCount = grids.reduce((sum, grid) => sum + grid.rows.length, 0);
  const rows = grids.flatMap((grid): Row[] => {
    const mapping = detectMapping(grid);
    if (mapping.url === undefined) {
      for (const row of grid.rows)
        skipped.push(skip(row, 'no-address', 'Its table has no column of web addresses.'));
      return [];
    }
    const fields = Object.entries(mapping);
    const others = [...grid.headers.keys()]
      .filter((index) => !fields.some(([, column]) => column === index))
      .map((index) => [otherHeader(columnLabel(grid, index)), index] as const);
    const moves = [...fields, ...others].map(([header, from]) => ({ from, to: positionOf(header) }));
    checkColumnCount(headers.length, grid.rows[0]?.line ?? 1);
    checkCellCount(headers.length * rowCount);
    return grid.rows.map((row) => {
      const cells = headers.map(() => '');
      for (const { from, to } of moves) cells[to] = row.cells[from] ?? '';
      return { ...row, cells };
    });
  });
  return { headers, rows: rows.some((row) => row.sheet) ? rows : rows.toSorted(byPlace) };
}

/** Marked, so that it is not mapped after all. A repository's address is still wanted for rows without a site. */
const otherHeader = (label: string) => (isRepositoryHeader(label) ? label : `other: ${label}`);

function withSections({ headers, rows }: Grid): Grid {
  if (!rows.some((row) => row.section)) return { headers, rows };
  return {
    headers: [...headers, SECTION_HEADER],
    rows: rows.map((row) => ({
      ...row,
      cells: [
        ...headers.map((_, index) => row.cells[index] ?? ''),
        row.section ?? '',
        ...row.cells.slice(headers.length),
      ],
    })),
  };
}
