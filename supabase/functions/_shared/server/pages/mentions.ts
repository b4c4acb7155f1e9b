import type { Span } from './lay-out.ts';
import { type Amount, findAmounts } from './money.ts';
import { FREE } from './pricing-words.ts';
import { readTerms, type Terms } from './terms.ts';

/** An amount, with the words around it on its line. The word "Free" on a line of its own is an amount of 0. */
export type Mention = Amount & { terms: Terms; before: string; after: string };

const MAX_FREE_LINES = 120;
const LINE_REACH = 200;
const FREE_LINE = new RegExp(
  `^(?:100% |always |forever |totally )?(?:${FREE})(?: plan| tier| forever| for ?ever| for (?:life|individuals|personal use|everyone)| version|版|プラン)?[!.*]?(?=$| ?/)`,
  'gim',
);
const BETWEEN_A_PAIR = /^\s?([-–—~/]|to)?\s?$/;
const INTRODUCTORY_LEAD = /\b(first|1st) (\d+ )?(week|month|year)s?( (for|at|just|only))*:? ?$/i;
/** So much less, on the line below a price, is what one unit of it costs. */
const UNIT_SHARE = 0.1;

export function lineAround(text: string, { start, end }: Span): Span {
  const next = text.indexOf('\n', end);
  return { start: text.lastIndexOf('\n', start) + 1, end: next < 0 ? text.length : next };
}

export function findMentions(text: string): Mention[] {
  const free = [...text.matchAll(FREE_LINE)]
    .slice(0, MAX_FREE_LINES)
    .map(({ 0: word, index }) => ({ start: index, end: index + word.length, amount: 0, sign: '' }));
  const mentions = [...findAmounts(text), ...free]
    .toSorted((a, b) => a.start - b.start)
    .map((amount) => {
      const terms = readTerms(text, amount.end);
      const lead = text.slice(Math.max(0, amount.start - LINE_REACH), amount.start);
      const [after = ''] = text.slice(terms.end, terms.end + LINE_REACH).split('\n');
      const before = lead.slice(lead.lastIndexOf('\n') + 1);
      if (INTRODUCTORY_LEAD.test(before)) terms.isPlan = false;
      return { ...amount, terms, before, after };
    });
  // In "$12 $9 a month" and "$9 – $12 a month", the terms are those of both.
  for (let place = mentions.length - 2; place >= 0; place--) {
    const [one, next] = [mentions[place], mentions[place + 1]];
    if (!one?.amount || !next?.amount) continue;
    const between = text.slice(one.end, next.start);
    const isUnitPrice = between === '\n' && !next.terms.isPlan && next.amount < one.amount * UNIT_SHARE;
    if (BETWEEN_A_PAIR.test(between) && !isUnitPrice)
      Object.assign(one, { terms: next.terms, after: next.after });
  }
  return mentions;
}
