import type { Sources } from '#domain/tool-fields.ts';
import type { Field } from '../import/types.ts';
import { EXPORT_COLUMNS } from './export-columns.ts';
import { sourceLines } from './sources-cell.ts';
import { toCsv, type CsvValue } from './to-csv.ts';

/** A row of `tools`, with the paths of its categories in `category`, the main one first. */
export type ExportedTool = Record<Exclude<Field, 'sources'>, CsvValue> & { sources: Sources };

export function toolsToCsv(tools: readonly ExportedTool[]): string {
  return toCsv(
    EXPORT_COLUMNS,
    tools.map((tool) =>
      EXPORT_COLUMNS.map((column) => (column === 'sources' ? sourceLines(tool.sources) : tool[column])),
    ),
  );
}
