import type { FileRow } from '#domain/tool-file.ts';
import { EXPORT_COLUMNS } from './export-columns.ts';
import { sourceLines } from './sources-cell.ts';
import { toCsv } from './to-csv.ts';
import { STAMP_COLUMN, writeStamp } from './tool-stamp.ts';

export function toolsToCsv(tools: readonly (FileRow & { id: number })[]): string {
  return toCsv(
    [...EXPORT_COLUMNS, STAMP_COLUMN],
    tools.map((tool) => [
      ...EXPORT_COLUMNS.map((column) => (column === 'sources' ? sourceLines(tool.sources) : tool[column])),
      writeStamp(tool),
    ]),
  );
}
