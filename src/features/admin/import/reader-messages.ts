import type { ColumnDescription } from '#formats/import/columns/describe-columns.ts';
import type { ImportedTool, Mapping, SkippedRow } from '#formats/import/types.ts';

export interface ReadRequest {
  files: File[];
  /** Both are detected if left out. */
  encoding?: string;
  mapping?: Mapping;
}

export interface ReadRows {
  /** Those that the address rules let through. */
  tools: ImportedTool[];
  skipped: (Omit<SkippedRow, 'kind'> & { kind: SkippedRow['kind'] | 'unsafe' })[];
}

export interface ReadSummary {
  columns: ColumnDescription[];
  mapping: Mapping;
  notes: string[];
  isText: boolean;
  /** Unsafe ones included. */
  toolCount: number;
}

/** Any number of `rows`, then a `summary` or an `error`. */
export type ReadReply = { rows: ReadRows } | { summary: ReadSummary } | { error: string };
