import { UserError } from '#domain/user-error.ts';
import { joinByHeader, mergeGrids } from './columns/merge-grids.ts';
import { decodeText } from './decode-text.ts';
import { detectTextFormat, isZip, refuseKnownBinary } from './detect-format.ts';
import { checkFileSize, checkRowCount, clipCell, clipLabel, createTally, IMPORT_LIMITS } from './limits.ts';
import { skip } from './skip.ts';
import type { Format, Grid, Reading, Table } from './types.ts';

export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

type FileReading = Reading & { format: Format };

const TEXT_READERS = {
  csv: async () => (await import('./formats/csv.ts')).readCsv,
  json: async () => (await import('./formats/json.ts')).readJson,
  yaml: async () => (await import('./formats/yaml.ts')).readYaml,
  markdown: async () => (await import('./formats/markdown.ts')).readMarkdown,
  bookmarks: async () => (await import('./formats/bookmarks.ts')).readBookmarks,
};
const loadedReaders: Partial<Record<Format, (text: string) => Reading>> = {};

/** The first step of an import; `detectMapping` and `buildTools` follow. Throws `UserError` for an unreadable file. */
export async function readTable(bytes: Uint8Array, fileName: string, encoding?: string): Promise<Table> {
  return toTable(await readFile({ name: fileName, bytes }, encoding));
}

/** Several files as one table, such as a folder with a file for each tool. An unreadable one is a skipped row. */
export async function readTables(files: InputFile[], encoding?: string): Promise<Table> {
  const [only] = files;
  if (only && files.length === 1) return readTable(only.bytes, only.name, encoding);
  const all: FileReading = { format: 'xlsx', grids: [], skipped: [], notes: [] };
  const keyed: Grid[] = [];
  const tally = createTally();
  let rowCount = 0;

  for (const input of files) {
    const file = input.name;
    const { format, grids, skipped, notes } = await readFile(input, encoding).catch(asSkipped);
    if (format !== 'xlsx') all.format = format;
    checkRowCount((rowCount += countRows(grids) + skipped.length));
    for (const { headers, rows } of grids) {
      for (const { cells } of rows) tally(cells.length, cells.join('').length);
      const grid = { headers, rows: rows.map((row) => ({ ...row, file })) };
      (format === 'json' || format === 'yaml' ? keyed : all.grids).push(grid);
    }
    for (const row of skipped) all.skipped.push({ ...row, file });
    for (const note of notes) all.notes.push(`${file}: ${note}`);
  }
  return toTable({ ...all, grids: [joinByHeader(keyed), ...all.grids] });
}

function asSkipped(error: unknown): FileReading {
  if (!(error instanceof UserError)) throw error;
  const skipped = [skip({ line: 1, cells: [] }, 'unreadable', error.message)];
  return { format: 'csv', grids: [], skipped, notes: [] };
}

async function readFile({ name, bytes }: InputFile, encoding?: string): Promise<FileReading> {
  checkFileSize(bytes.length);
  refuseKnownBinary(bytes);
  if (isZip(bytes)) return { format: 'xlsx', ...(await import('./formats/xlsx.ts')).readXlsx(bytes) };

  const { text, notes } = decodeText(bytes, encoding);
  if (text.trim() === '') throw new UserError('The file is empty.');
  const format = detectTextFormat(text, name);
  const read = (loadedReaders[format] ??= await TEXT_READERS[format]());
  try {
    const reading = read(text);
    return { format, ...reading, notes: [...notes, ...reading.notes] };
  } catch (error) {
    if (error instanceof RangeError)
      throw new UserError('The file is nested too deeply to be a list of tools.');
    throw error;
  }
}

const countRows = (grids: Grid[]) => grids.reduce((sum, grid) => sum + grid.rows.length, 0);

function toTable({ format, grids, skipped, notes }: FileReading): Table {
  const rowCount = countRows(grids);
  checkRowCount(rowCount);
  if (rowCount + skipped.length === 0)
    throw new UserError(['The file has no rows to import.', ...notes].join(' '));
  for (const row of grids.flatMap((grid) => grid.rows)) {
    row.section &&= clipLabel(row.section);
    if (row.cells.every((cell) => cell.length < IMPORT_LIMITS.cellLength)) continue;
    row.cells = row.cells.map(clipCell);
    row.note ??= `Only the first ${IMPORT_LIMITS.cellLength.toLocaleString('en')} characters of a cell were read.`;
  }
  const merged = mergeGrids(grids);
  return {
    format,
    headers: merged.headers,
    rows: merged.rows,
    skipped: [...skipped, ...merged.skipped],
    notes,
  };
}
