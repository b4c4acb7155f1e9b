import { clipCell } from './limits.ts';
import type { ImportedTool, Place, RefusedRow, Row, SkippedRow } from './types.ts';
import { shorten } from './values/shorten.ts';

const EXCERPT_LENGTH = 100;

export const placeOf = ({ line, sheet, file }: Place): Place => ({
  line,
  ...(sheet !== undefined && { sheet }),
  ...(file !== undefined && { file }),
});

export const byPlace = (a: Place, b: Place) =>
  (a.file ?? '').localeCompare(b.file ?? '') ||
  (a.sheet ?? '').localeCompare(b.sheet ?? '') ||
  a.line - b.line;

export function describePlace({ line, sheet, file }: Place): string {
  return [`line ${line}`, sheet && `sheet "${sheet}"`, file].filter(Boolean).join(' of ');
}

export const excerpt = (text: string): string =>
  shorten(clipCell(text).replace(/\s+/g, ' ').trim(), EXCERPT_LENGTH);

export function skip(row: Row, kind: SkippedRow['kind'], reason: string): SkippedRow {
  return { ...placeOf(row), kind, reason, text: excerpt(row.cells.filter(Boolean).join(' | ')) };
}

export const refusedRow = (tool: ImportedTool, reason: string): RefusedRow => ({
  ...placeOf(tool),
  text: `${tool.name} | ${tool.url}`,
  reason,
});

/** What an import of these files is called. */
export const nameOfFiles = ([first = '', ...others]: string[]): string =>
  others.length === 0 ? first : `${first} and ${others.length} more`;
