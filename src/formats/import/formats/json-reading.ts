import { findHeader, isEmptyRow } from '../columns/find-header.ts';
import { checkColumnCount, checkRowCount, clipLabel, createTally } from '../limits.ts';
import type { Reading, Row } from '../types.ts';
import { cellText, findGrid, type Node } from './json-nodes.ts';
import { findRecords, type JsonRecord } from './json-records.ts';

export function readTree(root: Node, lineAt: (offset: number) => number): Reading {
  const grid = findGrid(root);
  if (!grid)
    return toReading(findRecords(root, false).map((record) => ({ ...record, line: lineAt(record.offset) })));
  const rows = grid.map((cells) => ({ line: lineAt(cells[0]?.offset ?? 0), cells: cells.map(cellText) }));
  for (const { cells, line } of rows) checkColumnCount(cells.length, line);
  return findHeader(rows.filter((row) => !isEmptyRow(row)));
}

export function toReading(records: (JsonRecord & { line: number })[]): Reading {
  checkRowCount(records.length);
  const headers: string[] = [];
  const positions = new Map<string, number>();
  const tally = createTally();
  const rows = records.map(({ line, section, entries }): Row => {
    const cells: string[] = [];
    for (const [header, value] of entries) {
      const key = header.trim().toLowerCase();
      const position = positions.get(key) ?? headers.push(clipLabel(header.trim())) - 1;
      checkColumnCount(headers.length, line);
      positions.set(key, position);
      cells[position] ||= value;
    }
    tally(cells.length);
    return { line, section, cells: Array.from(cells, (cell: string | undefined) => cell ?? '') };
  });
  return { grids: [{ headers, rows }], skipped: [], notes: [] };
}
