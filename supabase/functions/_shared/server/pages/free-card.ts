import { size } from './lay-out.ts';
import { lineAround } from './mentions.ts';
import type { Offer } from './offers.ts';
import { anyOf, FREE, PLANS, PRICING, TRIAL } from './pricing-words.ts';
import { quoteOf } from './quote.ts';
import { closest } from './table-cell.ts';

const MAX_NAMED_QUOTE = 100;
const MAX_LEAD = 25;
const MAX_OWN_CARD = 500;
const MAX_LIMITS = 3;
const MAX_LIMIT = 60;
/** How far below its price a card may still call itself a trial. */
const TRIAL_REACH = 70;
const IS_FREE = anyOf(FREE);
const PRICE_LABEL = anyOf(PRICING, PLANS, 'cost|monthly|month|yearly|annual(ly)?');
const NOT_THE_PRODUCT = anyOf(
  'enterprise|set-?up|shipping|delivery|consult(ation)?|audit|total|support|migration|fees?|students?|due',
);
const NOT_A_TRIAL = /\d+[- ]days? (of )?(\w+ )?(history|retention|logs)|\b(no|not an?) trial/i;
const EXPIRES = /\b(valid for|expires|ends|lasts)\b.{0,10}\d/i;
const TIMED_TRIAL = /\d[- ]day (free )?trial/i;
const LIMIT =
  /^(?:[^\p{L}\d]{0,3})((?:up to |max |limited to )?\d[\d,.]* ?[\p{L}].*|[\p{L} ]{3,25}: ?\d.*|.{0,25}\bup to \d.*)$/iu;

function isTrial(text: string, { start, terms, card }: Offer, label: string) {
  if (/forever|for life|always/i.test(label)) return false;
  const line = lineAround(text, { start, end: terms.end });
  const [first = '', second = ''] = text
    .slice(line.end + 1, Math.min(card.end, line.end + TRIAL_REACH))
    .split('\n');
  return (
    TRIAL.test(`${label} ${first.replace(NOT_A_TRIAL, '')}`) ||
    EXPIRES.test(second) ||
    (!IS_FREE.test(label) && size(card) < MAX_OWN_CARD && TIMED_TRIAL.test(text.slice(line.end, card.end)))
  );
}

/** The bare word is also a menu's entry, and the end of "2 months free". */
function isStrayWord(text: string, { box, start }: Offer) {
  const control = closest(box, /^(a|button|nav|footer)$/);
  const isInControl = control && (size(control) <= MAX_LIMIT || control.element.tag !== 'a');
  return isInControl || /\d (months?|weeks?|days?)\s$/i.test(text.slice(Math.max(0, start - 12), start));
}

function isFreePlan(text: string, offer: Offer, offers: Offer[]) {
  const { amount, sign, terms, card, cell, name, before, hasButton, isAmongPrices, start } = offer;
  if (amount !== 0 || !terms.isPlan || !isAmongPrices || before.length > MAX_LEAD) return false;
  // Elsewhere in a table, it is a feature or a rate that is free.
  if (cell?.row && cell.column && !PRICE_LABEL.test(`${cell.row} ${cell.column}`)) return false;
  const line = lineAround(text, { start, end: terms.end });
  const label = `${name?.words ?? ''} ${text.slice(line.start, line.end)}`;
  if (NOT_THE_PRODUCT.test(label) || isTrial(text, offer, label)) return false;
  const paid = offers.filter((other) => other.amount > 0);
  // A "Free" among a paid plan's features is not a plan, and counters that a script fills in stand at 0.
  if (paid.some((other) => other.card === card && other.start < start && other.terms.period)) return false;
  if (sign === '') return !isStrayWord(text, offer) && (hasButton || paid.length > 0);
  return IS_FREE.test(text.slice(card.start, card.end)) || paid.some((other) => other.start > start);
}

function limitsOf(text: string, { terms, card }: Offer, offers: Offer[]) {
  const end = Math.min(
    card.end,
    offers.find((other) => other.amount > 0 && other.start > terms.end)?.card.start ?? card.end,
  );
  const limits = text
    .slice(terms.end, end)
    .split('\n')
    .slice(1)
    .flatMap(
      (line) => (line.length <= MAX_LIMIT && !/\p{Sc}|^0|24\/7/u.test(line) && LIMIT.exec(line)?.[1]) || [],
    );
  return limits.slice(0, MAX_LIMITS).join('; ') || null;
}

/** The free plan among a page's cards, with the first limits that it lists. */
export function findFreeCard(text: string, offers: Offer[]) {
  const free = offers.filter((offer) => isFreePlan(text, offer, offers));
  const [first] = free;
  if (!first) return;
  const offer = free.find(({ sign, start }) => sign !== '' && start - first.start < MAX_NAMED_QUOTE) ?? first;
  // A card named "Free" may go on to say "$0 for 14 days".
  const price = offers.find(({ sign, start }) => sign !== '' && start > first.start && start - first.end < 3);
  if (price?.amount === 0 && !free.includes(price)) return;
  const { name, start, terms } = offer;
  const isNamed = name && terms.end - name.start <= MAX_NAMED_QUOTE;
  const from = Math.min(first.start, isNamed ? name.start : start - offer.before.length);
  // The word alone would be found on any page, so the next line goes with it.
  const isBare = from === start && terms.end - start < 10;
  const next = lineAround(text, { start: terms.end + 1, end: terms.end + 1 });
  const quote = (isBare && quoteOf(text, from, next.end)) || quoteOf(text, from, terms.end);
  return quote ? { has: true, quote, limits: limitsOf(text, offer, offers) } : undefined;
}
