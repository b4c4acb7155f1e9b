import { isExactHeader } from '../columns/header-names.ts';
import { checkRowCount, clipCell, clipLabel } from '../limits.ts';

/** A value of JSON or YAML. Far smaller than the parsers' own nodes, of which a big file has millions. */
export interface Node {
  type: 'object' | 'array' | 'string' | 'literal';
  offset: number;
  /** Its name in the object that holds it. */
  key: string;
  value: string | Node[];
}

export const isScalar = (node: Node): boolean => node.type !== 'object' && node.type !== 'array';

export const valuesOf = ({ value }: Node): Node[] => (typeof value === 'string' ? [] : value);

export const propertiesOf = (node: Node): [key: string, value: Node][] =>
  node.type === 'object' ? valuesOf(node).map((value) => [value.key, value]) : [];

export function cellText(node: Node): string {
  if (typeof node.value === 'string') return node.value;
  const name = propertiesOf(node).find(([key]) => /^(?:name|title|label|text)$/i.test(key));
  if (name) return cellText(name[1]);
  // Every item ends its line, so that a single item with a comma is not split later.
  return clipCell(
    valuesOf(node)
      .map((item) => `${cellText(item).replace(/\s+/g, ' ').trim()}\n`)
      .join(''),
  );
}

/** Nested objects become dotted keys, such as `links.website`. */
export function flatten(node: Node, prefix = ''): [header: string, cell: string][] {
  return propertiesOf(node).flatMap(([key, value]): [string, string][] =>
    value.type === 'object'
      ? flatten(value, clipLabel(`${prefix}${key}.`))
      : [[prefix + key, cellText(value)]],
  );
}

const isRowOfCells = (node: Node) => node.type === 'array' && valuesOf(node).some(isScalar);
const isRows = (node: Node) =>
  node.type === 'array' && valuesOf(node).length > 0 && valuesOf(node).every(isRowOfCells);

function rowsOf(node: Node): Node[][] {
  checkRowCount(valuesOf(node).length - 1);
  return valuesOf(node).map(valuesOf);
}

/** The rows of JSON that is a sheet in disguise: arrays of cells, or one array or object for each column. */
export function findGrid(root: Node): Node[][] | null {
  if (isRows(root)) return rowsOf(root);
  const properties = propertiesOf(root);
  const rows = properties.find(([key, value]) => /^(?:data|rows|values)$/.test(key) && isRows(value));
  if (rows) {
    const header = properties
      .filter(([key]) => /^(?:columns|headers?|fields)$/.test(key))
      .map(([, value]) => value);
    return [...header.map(valuesOf), ...rowsOf(rows[1])];
  }

  const isColumnar =
    properties.every(([, value]) => !isScalar(value)) &&
    properties.some(([key, value]) => isExactHeader(key, 'url') && valuesOf(value).every(isScalar));
  const columns = properties.map(([, value]) => valuesOf(value));
  if (!isColumnar || columns.some((column) => column.length !== columns[0]?.length)) return null;
  checkRowCount(columns[0]?.length ?? 0);
  const keys = valuesOf(root).map((column): Node => ({ ...column, type: 'string', value: column.key }));
  return [keys, ...(columns[0] ?? []).map((_, index) => columns.flatMap((column) => column[index] ?? []))];
}
