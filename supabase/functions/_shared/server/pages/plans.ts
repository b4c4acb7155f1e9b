import { BARE_LEAD, isInFeatureList } from './cards.ts';
import type { Box } from './lay-out.ts';
import type { Mention } from './mentions.ts';
import type { Offer } from './offers.ts';
import { anyOf, PRICING } from './pricing-words.ts';
import { closest } from './table-cell.ts';
import { periodNamedIn } from './terms.ts';

/** Less is a rate for use, and more is not a price. */
const AMOUNTS = { least: 0.5, most: 50_000_000 };
const CENT_DIGITS = 2;
const WEIGHTS = { weak: 2, fair: 3, strong: 4 };
/** More amounts than this, none with a period, are a list of rates or goods. */
const MAX_PLANS = 8;
const MONTHS = { week: 12 / 52, month: 1, year: 12 };
export const PLAN_NAME = anyOf(
  'basic|starter|start|lite|light|hobby(ist)?|personal|individual|solo|indie|standard|essentials?|core|plus|pro|professional|premium|creator|developer|growth|teams?|business|startup|unlimited|lifetime|monthly|yearly|annual|bronze|silver|gold|plan',
);
const FOR_ONE_PERSON = anyOf('individuals?|personal|solo');
const NOT_A_PLAN = anyOf(
  'add[- ]?ons?|extras?|additional|overages?|top[- ]?ups?|set-?up|onboarding|donat(e|ion)s?|savings?|you save|total|revenue|salary|earn(ings)?|trial|vs|versus|competitors?|others|other (tools|apps)|traditional|hiring|calculator|estimated?|roi|coming soon',
);
const OTHER_SECTION = anyOf(
  'add[- ]?ons?|extras|top[- ]?ups?|calculat(or|e)|roi|testimonials?|competit(ors?|ion)|vs|versus|replaces?|alternatives|affiliates?|old way|stop paying|sponsor(s|ship)?|donat(e|ions?)',
);
const PRICE_ROW = anyOf(PRICING, 'cost|monthly|yearly|annual(ly)?|per month');
const MISLEADING_LEAD =
  /(^|[^a-z])(save[sd]?|saving|was|worth|valued?|regular(ly)?|normally|originally|instead of|up to|over|under|than|spare|statt|économisez|ahorra|includes?|including|fee|min(imum)?\.?|credits?:)([^a-z]|$)|^\s*[+≈~]\s*$|(^|\s)[-−+]$|原价|省/i;

export const isPrice = ({ amount, terms, before }: Mention) =>
  amount >= AMOUNTS.least &&
  amount <= AMOUNTS.most &&
  Number(amount.toFixed(CENT_DIGITS)) === amount &&
  terms.isPlan &&
  !MISLEADING_LEAD.test(before.slice(-40));

const labelOf = ({ name, cell }: Offer) => [name?.words, cell?.row, cell?.column].join(' ');

/** "Phone numbers $2/month", among a card's features. */
const isPricedFeature = (offer: Offer) =>
  isInFeatureList(offer) &&
  offer.name !== undefined &&
  offer.name.end < offer.start - offer.before.length &&
  offer.hasButton &&
  !BARE_LEAD.test(offer.before) &&
  !PLAN_NAME.test(offer.before);

const isPlan = (offer: Offer) =>
  isPrice(offer) &&
  !isPricedFeature(offer) &&
  (periodOf(offer) !== null || !offer.isUnderRates) &&
  !NOT_A_PLAN.test(`${labelOf(offer)} ${offer.before}`.replace(/free trial|extra large/gi, '')) &&
  !OTHER_SECTION.test(offer.section);

export const periodOf = (offer: Offer) =>
  offer.terms.period ?? periodNamedIn(offer.before) ?? periodNamedIn(labelOf(offer));

/** How much speaks for its being a plan's price. */
function weigh(offer: Offer) {
  const isNamedAsPlan = PLAN_NAME.test(labelOf(offer));
  if (!offer.isAmongPrices && !(isNamedAsPlan && offer.hasButton && periodOf(offer))) return 0;
  return (periodOf(offer) ? 2 : 0) + (offer.hasButton ? 2 : 0) + (isNamedAsPlan ? 1 : 0);
}

function isWithin(box: Box | undefined, row: Box | undefined, steps: number): boolean {
  return box !== undefined && (box === row || (steps > 0 && isWithin(box.parent, row, steps - 1)));
}

/** Where a table has a row of prices, its other rows price single features. */
function withoutFeatureRows(offers: Offer[]) {
  const tableOf = ({ cell }: Offer) => closest(cell?.box, /^table$/);
  const isInPriceRow = ({ cell }: Offer) => PRICE_ROW.test(cell?.row ?? '');
  const priced = new Set(offers.filter(isInPriceRow).map(tableOf));
  return offers.filter(
    (offer) => !offer.cell?.row || !offer.cell.column || isInPriceRow(offer) || !priced.has(tableOf(offer)),
  );
}

/** The first row of plans. Later rows tend to be add-ons or services, unless they are the plans for one person. */
export function findRow(offers: Offer[], isPricingPage: boolean) {
  const plans = withoutFeatureRows(offers.filter(isPlan));
  const first =
    plans.find((offer) => weigh(offer) >= WEIGHTS.strong) ??
    plans.find((offer) => weigh(offer) >= WEIGHTS.fair) ??
    plans.find(
      (offer) =>
        isPricingPage && weigh(offer) >= WEIGHTS.weak && (periodOf(offer) || plans.length <= MAX_PLANS),
    );
  if (!first) return [];
  const isBeside = (offer: Offer) =>
    offer.section === first.section &&
    (offer.card.parent === first.card.parent ||
      (offer.hasButton === first.hasButton && isWithin(offer.card, first.card.parent, 2)));
  const isTwin = ({ card, terms, name }: Offer) =>
    card.parent === first.card.parent && card.element.tag === first.card.element.tag && terms.period && name;
  const isForOnePerson = (offer: Offer) =>
    weigh(offer) >= WEIGHTS.strong && FOR_ONE_PERSON.test(`${offer.section} ${labelOf(offer)}`);
  return plans.filter(
    (offer) =>
      offer.sign === first.sign &&
      weigh(offer) >= (isTwin(offer) ? WEIGHTS.weak : Math.min(WEIGHTS.fair, weigh(first))) &&
      (offer.card === first.card || isBeside(offer) || isForOnePerson(offer)),
  );
}

function monthly(offer: Offer) {
  const period = periodOf(offer);
  return period && period !== 'once' ? offer.amount / MONTHS[period] : undefined;
}

const cheapest = (offers: Offer[]) =>
  offers.toSorted((a, b) => (monthly(a) ?? a.amount) - (monthly(b) ?? b.amount))[0];

/** A price by the month is the one that visitors compare, even where a year's works out somewhat lower. */
export function cheapestPlan(row: Offer[]) {
  const recurring = cheapest(row.filter(monthly));
  const byMonth = cheapest(row.filter((offer) => periodOf(offer) === 'month'));
  if (!recurring) return cheapest(row);
  const isComparable =
    byMonth && byMonth.amount <= recurring.amount * 2 && byMonth.amount < (monthly(recurring) ?? 0) * 4;
  return isComparable ? byMonth : recurring;
}
