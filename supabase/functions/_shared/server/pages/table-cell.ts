import { type Box, type Layout, textOf } from './lay-out.ts';

export type Cell = {
  box: Box;
  /** What the first cell of its row says, and the first of its column. Empty in those cells themselves. */
  row: string;
  column: string;
  /** The table compares this site with others, and the cell is about one of them. */
  isRivals: boolean;
};

const MAX_LABEL = 60;
/** A larger cell lays out the page, or holds a whole card. */
const MAX_CELL = 150;

export function closest(box: Box | undefined, tags: RegExp): Box | undefined {
  return !box || tags.test(box.element.tag) ? box : closest(box.parent, tags);
}

/** Returns a function that tells where a box stands in its table, if it is in one. */
export function readTables(layout: Layout, siteName: string | null) {
  const parts = new Map<Box | undefined, Box[]>();
  for (const box of layout.boxes) {
    const { tag } = box.element;
    if (tag !== 'tr' && tag !== 'td' && tag !== 'th') continue;
    const whole = tag === 'tr' ? closest(box, /^table$/) : box.parent;
    if (!parts.get(whole)?.push(box)) parts.set(whole, [box]);
  }
  const label = (box?: Box) => (box && box.end - box.start <= MAX_LABEL ? textOf(layout, box) : '');
  const isOurs = (words: string) => siteName !== null && words.toLowerCase().includes(siteName.toLowerCase());
  // "Quill AI" heads the site's own column. "Quill support" is a feature.
  const isName = (words: string) => isOurs(words) && words.length <= `${siteName} AI`.length;

  return (inner: Box): Cell | undefined => {
    const box = closest(inner, /^t[dh]$/);
    if (!box || box.end - box.start > MAX_CELL) return;
    const rows = parts.get(closest(box, /^table$/)) ?? [];
    const [cells = [], heads = []] = [parts.get(box.parent), parts.get(rows[0])];
    const place = cells.indexOf(box);
    const row = place > 0 ? label(cells[0]) : '';
    const column = cells === heads ? '' : label(heads[place]);
    const comparesColumns = column !== '' && heads.slice(1, 10).map(label).some(isName);
    const comparesRows = row !== '' && rows.slice(1, 20).some((each) => isName(label(parts.get(each)?.[0])));
    return { box, row, column, isRivals: (comparesColumns || comparesRows) && !isOurs(`${row} ${column}`) };
  };
}
