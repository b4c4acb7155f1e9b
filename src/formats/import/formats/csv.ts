import Papa from 'papaparse';
import { UserError } from '#domain/user-error.ts';
import { findHeader, MAX_TITLE_ROWS } from '../columns/find-header.ts';
import { checkColumnCount, checkRowCount, clipCell, createTally } from '../limits.ts';
import type { Reading, Row } from '../types.ts';
import { detectDialect, type Dialect } from './csv-dialect.ts';

/** Each repair parses the rest of the file again, so after this many the rest is read line by line. */
const MAX_QUOTE_REPAIRS = 50;
const MAX_LINE_LENGTH = 1_000_000;
const QUOTE_NOTE = 'A quotation mark in this row is not closed or not doubled; check its values.';

export function readCsv(source: string): Reading {
  checkLineLengths(source);
  const { text, dialect } = detectDialect(source);
  const rows: Row[] = [];
  let line = 1;
  const tally = createTally();
  const add = (all: string[], raw: string, note?: string) => {
    // Spreadsheets pad rows with separators, up to their last column.
    const width = all.findLastIndex((cell) => cell.trim() !== '') + 1;
    checkColumnCount(width, line);
    if (width > 0) {
      const cells = all.slice(0, width + 1).map(clipCell);
      tally(width);
      checkRowCount(rows.push(note ? { line, cells, note } : { line, cells }) - MAX_TITLE_ROWS);
    }
    for (let at = raw.indexOf('\n'); at >= 0; at = raw.indexOf('\n', at + 1)) line++;
  };

  let rest = text;
  for (let repairs = 0; rest !== '' && repairs < MAX_QUOTE_REPAIRS; repairs++) {
    rest = readWellFormed(rest, dialect, add);
    // A stray quotation mark would swallow the rows below it, so its row ends with its line.
    const [broken = ''] = rest.split('\n', 1);
    add(splitLeniently(broken, dialect), '\n', QUOTE_NOTE);
    rest = rest.slice(broken.length + 1);
  }
  for (const raw of rest.split('\n')) {
    if (raw.includes('"')) add(splitLeniently(raw, dialect), '\n', QUOTE_NOTE);
    else add(raw.split(dialect.delimiter), '\n');
  }
  return findHeader(rows);
}

/** The parser would split a whole line into cells before any could be counted. */
function checkLineLengths(text: string): void {
  for (let [start, line] = [0, 1]; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    if (end - start > MAX_LINE_LENGTH)
      throw new UserError(
        `Line ${line} has more than ${MAX_LINE_LENGTH.toLocaleString('en')} characters, too many for a row of tools.`,
      );
    start = end + 1;
  }
}

/** Reads up to the first row with broken quoting, and returns the text from that row on. */
function readWellFormed(text: string, dialect: Dialect, add: (cells: string[], raw: string) => void): string {
  let offset = 0;
  // Papa Parse drops a leading byte-order mark, which would put its cursor off by one.
  const input = text.replace(/^\ufeff+/, '');
  Papa.parse<string[]>(input, {
    ...dialect,
    newline: '\n',
    step: ({ data, errors, meta }, parser) => {
      if (errors.length > 0) return parser.abort();
      add(data, input.slice(offset, meta.cursor));
      offset = meta.cursor;
    },
  });
  return input.slice(offset);
}

function splitLeniently(line: string, { delimiter }: Dialect): string[] {
  const separator = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const cell = new RegExp(
    `(?:^|${separator})(?:"((?:[^"]|"(?!${separator}))*)"(?=${separator}|$)|([^${separator}]*))`,
    'g',
  );
  const padded = line.startsWith(delimiter) ? `""${line}` : line;
  return Array.from(padded.matchAll(cell), ([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare ?? '');
}
