import { UserError } from '#domain/user-error.ts';

const MEGABYTE = 1024 * 1024;

export const IMPORT_LIMITS = {
  bytes: 50 * MEGABYTE,
  rows: 100_000,
  columns: 500,
  unpackedBytes: 200 * MEGABYTE,
  files: 20_000,
  lines: 5_000_000,
  /** Cells of a table, empty ones included, or values of JSON and YAML. */
  cells: 5_000_000,
  /** More than the file holds, since a workbook's strings and YAML's aliases are repeated by reference. */
  characters: 80_000_000,
  depth: 64,
  /** Well above what the longest field keeps, markup included. */
  cellLength: 20_000,
  /** Of a header or a section, which every row repeats. */
  labelLength: 300,
} as const;

export const tooBig = (cause: string) => new UserError(`${cause} Split it into smaller files.`);

export function checkFileSize(bytes: number): void {
  if (bytes > IMPORT_LIMITS.bytes)
    throw tooBig(`The file is larger than ${IMPORT_LIMITS.bytes / MEGABYTE} MB.`);
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes > IMPORT_LIMITS.unpackedBytes) {
    throw tooBig(`The workbook unpacks to more than ${IMPORT_LIMITS.unpackedBytes / MEGABYTE} MB.`);
  }
}

function checkCount(unit: 'rows' | 'lines' | 'cells' | 'characters', count: number): void {
  if (count > IMPORT_LIMITS[unit])
    throw tooBig(`The file has more than ${IMPORT_LIMITS[unit].toLocaleString('en')} ${unit}.`);
}

export const checkRowCount = (rows: number): void => checkCount('rows', rows);
export const checkLineCount = (lines: number): void => checkCount('lines', lines);
export const checkCellCount = (cells: number): void => checkCount('cells', cells);

/** Call it with the files' sizes before reading them into memory. */
export function checkFileSizes(sizes: number[]): void {
  if (sizes.length > IMPORT_LIMITS.files)
    throw new UserError(`Import at most ${IMPORT_LIMITS.files.toLocaleString('en')} files at a time.`);
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  if (sizes.length > 1 && bytes > IMPORT_LIMITS.bytes)
    throw new UserError(
      `Together the files are larger than ${IMPORT_LIMITS.bytes / MEGABYTE} MB. Import fewer at a time.`,
    );
  checkFileSize(bytes);
}

export function checkDepth(depth: number): void {
  if (depth > IMPORT_LIMITS.depth)
    throw new UserError('The file is nested too deeply to be a list of tools.');
}

export type Tally = (cells: number, characters?: number) => void;

/** Counts what a reader makes as it goes, so that a small file which expands is refused before memory runs out. */
export function createTally(): Tally {
  const total = { cells: 0, characters: 0 };
  return (cells, characters = 0) => {
    checkCellCount((total.cells += cells));
    checkCount('characters', (total.characters += characters));
  };
}

export const clipCell = (cell: string): string => cell.slice(0, IMPORT_LIMITS.cellLength);
export const clipLabel = (label: string): string => label.slice(0, IMPORT_LIMITS.labelLength);

export function checkColumnCount(columns: number, line: number): void {
  if (columns > IMPORT_LIMITS.columns) {
    throw new UserError(
      `At line ${line} the file has more than ${IMPORT_LIMITS.columns} columns. Remove those you do not need.`,
    );
  }
}
