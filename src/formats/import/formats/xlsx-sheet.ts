import { MAX_TITLE_ROWS } from '../columns/find-header.ts';
import { checkColumnCount, checkRowCount, clipCell, type Tally } from '../limits.ts';
import type { Row } from '../types.ts';
import { linkCell } from '../values/links.ts';
import type { CellFormatter } from './xlsx-cells.ts';
import { relationId, walkXml, type Attributes, type Xml } from './xml.ts';

/** A hyperlink or merge that reaches further is formatting of a whole column, not data. */
const MAX_RANGE_ROWS = 2000;

/** The non-empty rows of a worksheet. `links` gives the address for each hyperlink's id. */
export function readSheet(
  xml: Xml | undefined,
  links: Map<string, string>,
  formatCell: CellFormatter,
  tally: Tally,
): Row[] {
  const rows = new Map<number, string[]>();
  let [line, column, inside, value, formula] = [0, -1, '', '', ''];
  let cell: Attributes = {};

  const put = (cells: string[], at: number, text: string) => {
    tally(Math.max(at + 1 - cells.length, 0), text.length);
    while (cells.length < at) cells.push('');
    cells[at] = clipCell(text);
  };

  const store = (text: string) => {
    if (column < 0 || text.trim() === '') return;
    checkColumnCount(column + 1, line);
    const cells = rows.get(line) ?? [];
    put(cells, column, text);
    checkRowCount(rows.set(line, cells).size - MAX_TITLE_ROWS);
  };

  /** Rewrites the first column of a range from its own text and that of the range's first cell. */
  const rewrite = (range: string, change: (text: string, first: string) => string) => {
    const [from = '', to = from] = range.split(':');
    const [top, left] = [lineOf(from), columnOf(from)];
    const first = rows.get(top)?.[left] ?? '';
    if (first === '') return;
    for (let at = top; at <= Math.min(lineOf(to), top + MAX_RANGE_ROWS); at++) {
      const cells = rows.get(at);
      tally(1);
      if (cells) put(cells, left, change(cells[left] ?? '', first));
    }
  };

  walkXml(xml, {
    open(tag, attributes) {
      inside = tag;
      if (tag === 'row') [line, column] = [lineOf(attributes.r ?? '') || line + 1, -1];
      if (tag === 'c')
        [cell, column, value, formula] = [
          attributes,
          attributes.r ? columnOf(attributes.r) : column + 1,
          '',
          '',
        ];
      // A category merged over several rows belongs to each of them.
      if (tag === 'mergeCell') rewrite(attributes.ref ?? '', (_, first) => first);
      const address = tag === 'hyperlink' && links.get(relationId(attributes));
      if (address)
        rewrite(attributes.ref ?? '', (text) =>
          withLink(text, attributes.location ? `${address}#${attributes.location}` : address),
        );
    },
    text(text) {
      if (inside === 'v' || inside === 't') value = clipCell(value + text);
      if (inside === 'f') formula = clipCell(formula + text);
    },
    close(tag) {
      inside = '';
      if (tag !== 'c') return;
      const [, address, label = ''] =
        /^HYPERLINK\(\s*"([^"]+)"\s*(?:\)|[,;]\s*(?:"(.*)")?)/i.exec(formula) ?? [];
      const text = formatCell(cell, value);
      store(address ? linkCell(text || label, address) : text);
    },
  });
  return Array.from(rows, ([number, cells]) => ({ line: number, cells }));
}

/** Excel keeps the old hyperlink when an address is typed over, so an address that shows wins. */
const withLink = (text: string, address: string) =>
  /^https?:\/\/\S+[^.…]$/.test(text) ? text : linkCell(text, address);

const lineOf = (reference: string) => Number(reference.replace(/\D/g, ''));

function columnOf(reference: string): number {
  const letters = reference.replace(/[^A-Z]/g, '').split('');
  return letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
