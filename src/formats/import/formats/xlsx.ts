import { UserError } from '#domain/user-error.ts';
import { findHeader, MAX_TITLE_ROWS } from '../columns/find-header.ts';
import { checkRowCount, clipLabel, createTally } from '../limits.ts';
import type { Reading } from '../types.ts';
import { holdsAddress } from '../values/links.ts';
import { unzipXml } from './unzip.ts';
import { createCellFormatter } from './xlsx-cells.ts';
import { readSheet } from './xlsx-sheet.ts';
import { findElements, relationId } from './xml.ts';

const WORKBOOK = 'xl/workbook.xml';
const DEFAULT_SHEET_NAME = /^(?:sheet|tabelle|feuil|hoja|planilha|foglio|blad|лист|工作表|シート)\s*\d*$/i;

/** Reads every visible sheet. The usual xlsx libraries drop hyperlinks or unpack without a limit, hence this reader. */
export function readXlsx(bytes: Uint8Array): Reading {
  const parts = unzipXml(bytes);
  if (!parts.has(WORKBOOK)) {
    throw new UserError(
      'The file is a zip archive but not an xlsx workbook. Unpack it, or save it as .xlsx or CSV.',
    );
  }
  const relationsOf = (path: string) => {
    const relations = findElements(
      parts.get(path.replace(/(?<![^/])[^/]+$/, '_rels/$&.rels')),
      'Relationship',
    );
    return new Map(relations.map(({ Id = '', Target = '' }) => [Id, Target]));
  };
  const targets = relationsOf(WORKBOOK);
  const formatCell = createCellFormatter(parts);
  const notes: string[] = [];
  const tally = createTally();
  let rowCount = 0;

  const sheets = findElements(parts.get(WORKBOOK), 'sheet').flatMap((sheet) => {
    const { state = 'visible' } = sheet;
    const name = clipLabel(sheet.name ?? '');
    if (state !== 'visible') {
      notes.push(`The hidden sheet "${name}" was not read.`);
      return [];
    }
    const target = targets.get(relationId(sheet)) ?? '';
    const path = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
    if (!parts.has(path)) throw new UserError(`The workbook is damaged: sheet "${name}" is missing.`);
    const rows = readSheet(parts.get(path), relationsOf(path), formatCell, tally);
    // No two sheets may share a part, or a small file could have one read without end.
    parts.delete(path);
    checkRowCount((rowCount += Math.max(rows.length - MAX_TITLE_ROWS, 1)));
    return rows.length > 0 ? [{ name, rows }] : [];
  });

  const withAddresses = sheets.filter(({ rows }) => rows.some((row) => row.cells.some(holdsAddress)));
  const chosen = withAddresses.length > 0 ? withAddresses : sheets.slice(0, 1);
  const read = new Set(chosen);
  for (const sheet of sheets)
    if (!read.has(sheet)) notes.push(`Sheet "${sheet.name}" has no web addresses and was not read.`);

  const readings = chosen.map(({ name, rows }) => {
    const section = DEFAULT_SHEET_NAME.test(name) ? '' : name;
    return findHeader(chosen.length > 1 ? rows.map((row) => ({ ...row, sheet: name, section })) : rows);
  });
  return {
    grids: readings.flatMap((reading) => reading.grids),
    skipped: readings.flatMap((reading) => reading.skipped),
    notes: [...notes, ...readings.flatMap((reading) => reading.notes)],
  };
}
