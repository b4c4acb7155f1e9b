import { type Box, classOf, type Layout, textOf } from './lay-out.ts';
import { type Amount, findAmounts } from './money.ts';
import { anyOf, FREE, PLANS, PRICING } from './pricing-words.ts';
import { readTerms, type Terms } from './terms.ts';

export type Span = { start: number; end: number };
/** An amount, with the words around it on its line. The word "Free" on a line of its own is an amount of 0. */
export type Mention = Amount & { terms: Terms; before: string; after: string };
/** A price that stands out, as on a plan's card. */
export type Offer = Mention & {
  card: Box;
  name?: Span & { words: string };
  /** The heading of the section that holds the card. */
  section: string;
  hasButton: boolean;
  isAmongPrices: boolean;
};

const MAX_OFFERS = 120;
const MAX_CARD = 2000;
const MAX_NAME = 40;
const NAME_REACH = 320;
const SECTION_REACH = 2500;
const MAX_LEAD = 32;
const MAX_BARE_TAIL = 28;
const FREE_LINE = new RegExp(
  `^(?:100% |always |forever |totally )?(?:${FREE})(?: plan| tier| forever| for ?ever| for life| version|版|プラン)?[!.*]?(?=$| ?/)`,
  'gim',
);
const PRICING_HEADING = anyOf(PRICING, PLANS);
const PRICING_MARK = /pric|(^|[^a-z])(plans?|tiers?|tarif\w*)($|[^a-z])/i;
const NOT_A_NAME =
  /^(most |best |recommended|popular|save |new$|limited|from|starting|starts|only|just|price|per |billed|ab$|à partir|desde|от$|[^\p{L}]*$)|[.:,?]$|\d ?%|monthly.*(yearly|annual)/iu;
const BUTTON_WORDS = anyOf(
  'get|start|try|buy|subscribe|sign ?up|choose|select|upgrade|order|purchase|join|go|continue|download|contact|book|register|install|unlock',
);

export function lineAround(text: string, { start, end }: Span): Span {
  const next = text.indexOf('\n', end);
  return { start: text.lastIndexOf('\n', start) + 1, end: next < 0 ? text.length : next };
}

export function findMentions(text: string): Mention[] {
  const free = [...text.matchAll(FREE_LINE)]
    .slice(0, MAX_OFFERS)
    .map(({ 0: word, index }) => ({ start: index, end: index + word.length, amount: 0, sign: '' }));
  const mentions = [...findAmounts(text), ...free]
    .toSorted((a, b) => a.start - b.start)
    .map((amount) => {
      const terms = readTerms(text, amount.end);
      const before =
        text
          .slice(Math.max(0, amount.start - 200), amount.start)
          .split('\n')
          .at(-1) ?? '';
      const after = text.slice(terms.end, terms.end + 200).split('\n')[0] ?? '';
      return { ...amount, terms, before, after };
    });
  // In "$9 $12 a month" and "$9 – $12 a month", the terms are those of both.
  for (let place = mentions.length - 2; place >= 0; place--) {
    const [one, next] = [mentions[place], mentions[place + 1]];
    if (!one?.amount || !next?.amount || next.start - one.end > 5) continue;
    if (/^\s?([-–—~]|to)?\s?$/.test(text.slice(one.end, next.start)))
      Object.assign(one, { terms: next.terms, after: next.after });
  }
  return mentions;
}

const standsOut = ({ before, after, terms }: Mention) =>
  before.length <= MAX_LEAD &&
  before.trim().split(' ').length <= 4 &&
  (after.length <= MAX_BARE_TAIL || (terms.period !== null && before.trim().split(' ').length <= 2));

const holds = (box: Span, { start, end }: Span) => box.start <= start && end <= box.end;
const size = ({ start, end }: Span) => end - start;

/** Grows from the price until it has words of its own and would next take in another price. */
function findCard(innermost: Box, mention: Mention, all: Mention[], text: string) {
  let card = innermost;
  for (let parent = card.parent; parent && size(parent) <= MAX_CARD; parent = parent.parent) {
    if (size(parent) > size(card)) {
      const lead = text.slice(card.start, Math.min(mention.start, card.start + NAME_REACH));
      const isWhole =
        size(card) > 120 ||
        lead
          .split('\n')
          .some((line) => /\p{L}{3}/u.test(line) && !/\d/.test(line) && !NOT_A_NAME.test(line.trim()));
      const [inner, outer] = [card, parent];
      if (
        isWhole &&
        all.some(
          (other) =>
            holds(outer, other) && !holds(inner, other) && (other.sign !== '' || other.start < inner.start),
        )
      )
        break;
    }
    card = parent;
  }
  return card;
}

/** A heading above the price, else the nearest short line, else the words before it. */
function findName(layout: Layout, titles: Box[], card: Box, mention: Mention): Offer['name'] {
  const from = Math.max(card.start, mention.start - NAME_REACH);
  const lines = [...layout.text.slice(from, mention.start).matchAll(/.+/g)].map(({ 0: line, index }) => ({
    start: from + index,
    end: from + index + line.length,
  }));
  const fits = (span: Span) =>
    size(span) <= MAX_NAME && !NOT_A_NAME.test(textOf(layout, span)) && !/\p{Sc}/u.test(textOf(layout, span));
  const found =
    titles.findLast((title) => holds({ start: from, end: mention.start }, title) && fits(title)) ??
    (from === card.start && lines.length <= 4 ? lines.find(fits) : lines.findLast(fits));
  return found && { start: found.start, end: found.end, words: textOf(layout, found) };
}

function isMarkedAsPricing(innermost: Box) {
  for (let box: Box | undefined = innermost; box; box = box.parent) {
    if (PRICING_MARK.test(`${box.element.attributes.id?.slice(0, 100)} ${classOf(box.element)}`)) return true;
  }
  return false;
}

export function findOffers(layout: Layout, mentions: Mention[], isPricingPage: boolean): Offer[] {
  const { text } = layout;
  const prominent = mentions.filter(standsOut).slice(0, MAX_OFFERS);
  if (prominent.length === 0) return [];
  const boxes = layout.boxes.filter((box) => size(box) > 0);
  const short = boxes.filter((box) => size(box) <= 100);
  const headings = short.filter(({ element }) => /^h[1-6]$/.test(element.tag));
  const titles = short.filter(
    ({ element }) => /^h[1-6]$/.test(element.tag) || /name|title/i.test(classOf(element)),
  );
  const pricingHeadings = headings.filter((heading) => PRICING_HEADING.test(textOf(layout, heading)));
  const buttons = short.filter(
    (box) =>
      box.element.tag === 'button' ||
      /(^|[ _-])(btn|button|cta)/i.test(classOf(box.element)) ||
      (box.element.tag === 'a' && (size(box) <= 30 || BUTTON_WORDS.test(textOf(layout, box)))),
  );

  return prominent.flatMap((mention) => {
    const innermost = boxes.findLast((box) => holds(box, mention));
    if (!innermost) return [];
    const card = findCard(innermost, mention, prominent, text);
    const name = findName(layout, titles, card, mention);
    const top = name?.start ?? mention.start;
    const isNear = ({ end }: Box) => end <= top && top - end < SECTION_REACH;
    const section = headings.findLast(
      (heading) =>
        isNear(heading) && (/^h[12]$/.test(heading.element.tag) || heading.parent === card.parent?.parent),
    );
    return {
      ...mention,
      card,
      name,
      section: section ? textOf(layout, section) : '',
      hasButton: buttons.some((button) => holds(card, button) && button.end > mention.start),
      isAmongPrices: isPricingPage || pricingHeadings.some(isNear) || isMarkedAsPricing(innermost),
    };
  });
}
