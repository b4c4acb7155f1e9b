import type { ColumnDescription } from '#formats/import/columns/describe-columns.ts';
import type { ImportResult, Mapping } from '#formats/import/types.ts';

export interface ReadRequest {
  files: File[];
  /** Both are detected if left out. */
  encoding?: string;
  mapping?: Mapping;
}

export interface ReadSummary {
  columns: ColumnDescription[];
  mapping: Mapping;
  notes: string[];
  isText: boolean;
  isExport: boolean;
}

/** Any number of `rows`, then a `summary` or an `error`. */
export type ReadReply = { rows: ImportResult } | { summary: ReadSummary } | { error: string };
