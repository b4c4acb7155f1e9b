import { findCard, findPlanName, type Name, withoutDetails } from './cards.ts';
import { type Box, holds, type Layout, size, textOf } from './lay-out.ts';
import type { Mention } from './mentions.ts';
import { anyOf, PLANS, PRICING } from './pricing-words.ts';
import { type Cell, readTables } from './table-cell.ts';
import { classOf } from './visibility.ts';

/** A price that stands out, as on a plan's card. */
export type Offer = Mention & {
  box: Box;
  card: Box;
  cell?: Cell;
  name?: Name;
  /** The heading of the section that holds the card. */
  section: string;
  hasButton: boolean;
  isAmongPrices: boolean;
  /** The words just above it say that the amounts are for an hour or a minute of use. */
  isUnderRates: boolean;
};

const MAX_OFFERS = 120;
const MAX_TITLE = 100;
const MAX_BUTTON = 30;
const SECTION_REACH = 2500;
const MAX_LEAD = 32;
const MAX_BARE_TAIL = 28;
const RATES_REACH = 300;
const RATES = /\b(hourly|per[- ](hour|minute|second))\b/i;
const PRICING_HEADING = anyOf(PRICING, PLANS);
const PRICING_MARK = /pric|(^|[^a-z])(plans?|tiers?|tarif\w*)($|[^a-z])/i;
const BUTTON_WORDS = anyOf(
  'get|start|try|buy|subscribe|sign ?up|choose|select|upgrade|order|purchase|join|go|continue|download|contact|book|register|install|unlock',
);

function standsOut({ before, after, terms }: Mention) {
  const words = before.trim().split(' ').length;
  if (terms.period && /\b(then,?|renews at) $/i.test(before)) return true;
  return (
    before.length <= MAX_LEAD &&
    words <= 4 &&
    (after.length <= MAX_BARE_TAIL || (!!terms.period && words <= 2))
  );
}

function isMarkedAsPricing(box: Box | undefined): boolean {
  if (!box) return false;
  const marks = `${box.element.attributes.id?.slice(0, MAX_TITLE)} ${classOf(box.element)}`;
  return PRICING_MARK.test(marks) || isMarkedAsPricing(box.parent);
}

function findLandmarks(layout: Layout) {
  const short = layout.boxes.filter((box) => size(box) > 0 && size(box) <= MAX_TITLE);
  const isHeading = ({ element }: Box) => /^h[1-6]$/.test(element.tag);
  return {
    headings: short.filter(isHeading),
    titles: short.filter((box) => isHeading(box) || /name|title/i.test(classOf(box.element))),
    buttons: short.filter(
      (box) =>
        box.element.tag === 'button' ||
        /(^|[ _-])(btn|button|cta)/i.test(classOf(box.element)) ||
        (box.element.tag === 'a' && (size(box) <= MAX_BUTTON || BUTTON_WORDS.test(textOf(layout, box)))),
    ),
  };
}

export function findOffers(
  layout: Layout,
  mentions: Mention[],
  { isPricingPage, siteName }: { isPricingPage: boolean; siteName: string | null },
): Offer[] {
  const prominent = mentions
    .filter(standsOut)
    .slice(0, MAX_OFFERS)
    .flatMap((mention) => {
      const box = layout.boxes.findLast((each) => holds(each, mention));
      return box ? { ...mention, box } : [];
    });
  if (prominent.length === 0) return [];
  const { headings, titles, buttons } = findLandmarks(layout);
  const cellOf = readTables(layout, siteName);
  const prices = withoutDetails(prominent, titles, buttons);
  const named = prices.map((price) => {
    const [card, cell] = [findCard(price, prices, layout.text), cellOf(price.box)];
    // The text before a cell is its neighbour's.
    return { ...price, card, cell, name: findPlanName(layout, titles, cell?.box ?? card, price) };
  });
  const pricingHeadings = headings.filter((heading) => PRICING_HEADING.test(textOf(layout, heading)));
  const planNames = new Set(named.map(({ name }) => name?.start));

  return named
    .filter(({ cell }) => !cell?.isRivals)
    .map((offer) => {
      const { card, name, start, box } = offer;
      const top = name?.start ?? start;
      const isNear = ({ end }: Box) => end <= top && top - end < SECTION_REACH;
      const section = headings.findLast(
        (heading) =>
          isNear(heading) &&
          !planNames.has(heading.start) &&
          (/^h[12]$/.test(heading.element.tag) || heading.parent === card.parent?.parent),
      );
      // A price that stands above the cards must not borrow their buttons.
      const inner = named.filter(
        (other) => size(other.card) < size(card) && other.name && holds(card, other.card),
      );
      const isOwn = (button: Box) =>
        !inner.some((other) => holds(other.card, button) && other.card.start > start);
      return {
        ...offer,
        section: section ? textOf(layout, section) : '',
        hasButton: buttons.some((button) => holds(card, button) && button.end > start && isOwn(button)),
        isAmongPrices: isPricingPage || pricingHeadings.some(isNear) || isMarkedAsPricing(box),
        isUnderRates: RATES.test(layout.text.slice(Math.max(0, start - RATES_REACH), start)),
      };
    });
}
