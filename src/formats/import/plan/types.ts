import type { FileRow } from '#domain/tool-file.ts';
import type { Field, ImportedTool } from '../types.ts';

/** A tool of the directory, as a file would describe it. */
export type ListedTool = FileRow & { id: number; version: string };

export interface Change {
  field: Field;
  from: FileRow[Field];
  to: FileRow[Field];
  /** The file's cell is empty. */
  clears: boolean;
}

export interface ComparedRow {
  tool: ImportedTool;
  /** The tool that the row is about, unless it is new. */
  listed?: ListedTool;
  /** Its id names that tool, so the file was exported from here. */
  isOwn?: boolean;
  changes: Change[];
  /** The name of another tool, which has the row's address. */
  takenBy?: string;
}

export interface Comparison {
  rows: ComparedRow[];
  /** The path of each category that exists. */
  categories: string[];
}

export type DraftChoice = 'none' | 'undescribed' | 'all';

export interface ImportChoices {
  drafts: DraftChoice;
  updates: boolean;
  clearsEmpty: boolean;
  /** Fields that an update leaves alone. */
  omitted: Field[];
  /** For a category that would be created, the one to use instead. */
  renames: ReadonlyMap<string, string>;
}

export interface ToolUpdate {
  tool: ImportedTool;
  listed: ListedTool;
  changes: Change[];
}
