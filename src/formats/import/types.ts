import type { FileField, FileValues } from '#domain/tool-file.ts';

export type Field = FileField;

/** For each field, the index of the column it is read from. A column of links can give both name and url. */
export type Mapping = Partial<Record<Field, number>>;

export interface Place {
  line: number;
  /** Set when a workbook has several sheets. */
  sheet?: string;
  /** Set when several files are read at once. */
  file?: string;
}

export interface ImportedTool extends FileValues, Place {
  /** What was cut, repaired or not understood in this row. */
  notes: string[];
}

export interface SkippedRow extends Place {
  kind: 'duplicate' | 'no-address' | 'bad-address' | 'shifted' | 'unreadable' | 'not-a-tool';
  reason: string;
  /** The start of the row, to recognise it by. */
  text: string;
}

export interface ImportResult {
  tools: ImportedTool[];
  skipped: SkippedRow[];
}

export interface Row extends Place {
  /** In every format a hyperlink is written `[text](address)`, and a list has one item a line. */
  cells: string[];
  /** The heading, folder, sheet or JSON key that the row stands under. */
  section?: string;
  note?: string;
}

export interface Grid {
  /** A column without a header has an empty one. */
  headers: string[];
  rows: Row[];
}

/** What the reader of one format finds. Markdown files and workbooks can hold several grids. */
export interface Reading {
  grids: Grid[];
  skipped: SkippedRow[];
  /** Remarks on the whole file, such as a guessed encoding. */
  notes: string[];
}

export type Format = 'csv' | 'xlsx' | 'json' | 'yaml' | 'markdown' | 'bookmarks';

/** Plain data, so it can be posted to and from a worker. */
export interface Table extends Grid, Omit<Reading, 'grids'> {
  format: Format;
}

export type AddNote = (note: string) => void;
