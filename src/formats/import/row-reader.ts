import { unescapeFormula } from '../export/formula-escape.ts';
import { excerpt } from './skip.ts';
import type { AddNote, Field, Mapping } from './types.ts';
import { splitLines } from './values/lists.ts';
import { isBlank, plainText, withoutControls } from './values/text.ts';

export type RowReader = ReturnType<typeof createRowReader>;

/** A row's cells by field. Our own export is `exact`: it is taken as written, so that it comes back unchanged. */
export function createRowReader(cells: string[], mapping: Mapping, exact: boolean, addNote: AddNote) {
  function raw(field: Field) {
    const cell = cells[mapping[field] ?? -1] ?? '';
    if (exact) return withoutControls(unescapeFormula(cell));
    return isBlank(cell) ? '' : cell;
  }
  const text = (field: Field) => (exact ? raw(field) : plainText(raw(field))).trim();

  function fact<Value>(field: Field, parse: (value: string) => Value | null, value = text(field)) {
    const parsed = value === '' ? null : parse(value);
    if (parsed === null && value !== '')
      addNote(`${field}: "${excerpt(value)}" was not understood and was left out.`, field);
    return parsed;
  }

  return {
    exact,
    addNote,
    raw,
    text,
    fact,
    /** The mapped fields whose cells are empty. */
    empty: () => (Object.keys(mapping) as Field[]).filter((field) => raw(field).trim() === ''),
    has: (field: Field) => mapping[field] !== undefined,
    items: (field: Field, split: (cell: string) => string[]) => (exact ? splitLines : split)(raw(field)),
  };
}
