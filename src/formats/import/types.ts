import type { FileField, FileValues } from '#domain/tool-file.ts';
import type { Stamp } from '../export/tool-stamp.ts';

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
  /** The columns that say nothing in this row, which an update has to tell apart. */
  gaps: Partial<Record<Field, 'empty' | 'unread'>>;
  stamp?: Stamp;
  /** Why the safety rules refuse its address, once they have been asked. */
  unsafe?: string;
}

export interface RefusedRow extends Place {
  reason: string;
  /** The start of the row, to recognise it by. */
  text: string;
}

export interface SkippedRow extends RefusedRow {
  kind: 'duplicate' | 'no-address' | 'bad-address' | 'shifted' | 'unreadable' | 'not-a-tool';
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

/** `unread` is a field whose cell the note says could not be trusted. */
export type AddNote = (note: string, unread?: Field) => void;
