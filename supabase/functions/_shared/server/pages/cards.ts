import { type Box, holds, type Layout, size, type Span, textOf } from './lay-out.ts';
import type { Mention } from './mentions.ts';
import { closest } from './table-cell.ts';

export type Placed = Mention & { box: Box };
export type Name = Span & { words: string };

const MAX_CARD = 2000;
/** With more text than this, a box is a card even if it has no name. */
const LEAST_CARD = 120;
const MAX_NAME = 40;
const NAME_REACH = 320;
const DETAIL_REACH = 700;
const MAX_FEATURE = 100;
const NOT_A_NAME =
  /^(most |best |recommended|popular|save |new$|limited|from|starting|starts|then\b|renews|only|just|pric(e|ing)|(our )?plans|per |billed|ab$|à partir|desde|от$|[^\p{L}]*$)|[.:,?]$|\d ?%|monthly.*(yearly|annual)/iu;
export const BARE_LEAD =
  /^\P{L}*((start(s|ing) )?(from|at)|only|just|price|ab|à partir de|desde|от)?\P{L}*$/iu;

export function isInFeatureList({ box }: Placed) {
  const item = closest(box, /^li$/);
  return item !== undefined && size(item) <= MAX_FEATURE;
}

/** Two cards side by side each have a button, which the parts of one card do not. */
function areOnTwoCards(one: Placed, other: Placed, buttons: Box[]) {
  const hasOwnButton = (box: Box, apartFrom: Span): boolean =>
    box.parent && !holds(box.parent, apartFrom)
      ? hasOwnButton(box.parent, apartFrom)
      : buttons.some((button) => holds(box, button) && button.start > box.start);
  return hasOwnButton(one.box, other) && hasOwnButton(other.box, one);
}

/** Leaves out the small print under a card's own price: "SMS: $5 a month", "about $8 a month". */
export function withoutDetails(prices: Placed[], titles: Box[], buttons: Box[]) {
  let headline: Placed | undefined;
  return prices.filter((price) => {
    const isBare = BARE_LEAD.test(price.before);
    const above = headline;
    const isDetail =
      above !== undefined &&
      price.start > above.terms.end &&
      price.start - above.end < DETAIL_REACH &&
      (!isBare || (isInFeatureList(price) && !isInFeatureList(above))) &&
      !titles.some(({ start }) => start >= above.terms.end && start <= price.start) &&
      !areOnTwoCards(above, price, buttons);
    if (!isDetail && isBare && price.sign !== '' && price.terms.isPlan) headline = price;
    return !isDetail;
  });
}

/** Grows from the price until it has words of its own and would next take in another price. */
export function findCard(price: Placed, all: Mention[], text: string) {
  const isWhole = (box: Box) =>
    size(box) > LEAST_CARD ||
    text
      .slice(box.start, price.start)
      .split('\n')
      .some((line) => /\p{L}{3}/u.test(line) && !/\d/.test(line) && !NOT_A_NAME.test(line.trim()));
  const addsPrice = (inner: Box, outer: Box) =>
    all.some(
      (other) =>
        holds(outer, other) && !holds(inner, other) && (other.sign !== '' || other.start < inner.start),
    );

  let card = price.box;
  while (card.parent && size(card.parent) <= MAX_CARD) {
    if (size(card.parent) > size(card) && isWhole(card) && addsPrice(card, card.parent)) break;
    card = card.parent;
  }
  return card;
}

/** A heading above the price, else the nearest short line, else the words before it. */
export function findPlanName(layout: Layout, titles: Box[], card: Span, price: Span): Name | undefined {
  const from = Math.max(card.start, price.start - NAME_REACH);
  const lines = [...layout.text.slice(from, price.start).matchAll(/.+/g)].map(({ 0: line, index }) => ({
    start: from + index,
    end: from + index + line.length,
  }));
  const fits = (span: Span) =>
    size(span) <= MAX_NAME && !NOT_A_NAME.test(textOf(layout, span)) && !/\p{Sc}/u.test(textOf(layout, span));
  const found =
    titles.findLast((title) => holds({ start: from, end: price.start }, title) && fits(title)) ??
    (from === card.start && lines.length <= 4 ? lines.find(fits) : lines.findLast(fits));
  return found && { start: found.start, end: found.end, words: textOf(layout, found) };
}
