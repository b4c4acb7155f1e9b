import type { Box } from './lay-out.ts';
import { currencyOf } from './money.ts';
import { lineAround, type Mention, type Offer } from './offers.ts';
import { anyOf } from './pricing-words.ts';
import { quoteOf, sentenceAround } from './quote.ts';
import { type Period, periodNamedIn } from './terms.ts';

export type StartingPrice = {
  amount: number;
  /** ISO 4217. */
  currency: string;
  period: Period | null;
  quote: string;
};
type Source = Parameters<typeof currencyOf>[1];

/** Less is a rate for use, and more is not a price. */
const AMOUNTS = { least: 0.5, most: 50_000_000 };
/** The more a quote takes in, the sooner an unrelated edit breaks it. */
const MAX_NAMED_QUOTE = 140;
const MONTHS = { week: 12 / 52, month: 1, year: 12 };
const PLAN_NAME = anyOf(
  'basic|starter|start|lite|light|hobby(ist)?|personal|individual|solo|indie|standard|essentials?|core|plus|pro|professional|premium|creator|developer|growth|teams?|business|startup|unlimited|lifetime|monthly|yearly|annual|bronze|silver|gold|plan',
);
const NOT_A_PLAN = anyOf(
  'add[- ]?ons?|extras?|additional|overages?|top[- ]?ups?|set-?up|onboarding|donat(e|ion)s?|savings?|you save|total|revenue|salary|earn(ings)?|trial|vs|versus|competitors?|others|other (tools|apps)|traditional|hiring|calculator|estimated?|roi',
);
const OTHER_SECTION = anyOf(
  'add[- ]?ons?|extras|top[- ]?ups?|calculat(or|e)|roi|testimonials?|competit(ors?|ion)|vs|versus|replaces?|alternatives|affiliates?|old way',
);
const MISLEADING_LEAD =
  /(^|[^a-z])(save[sd]?|saving|was|worth|valued?|regular(ly)?|normally|originally|instead of|up to|over|under|than|spare|statt|économisez|ahorra|includes?|including|fee|min(imum)?\.?|credits?:)([^a-z]|$)|^\s*[+≈~]\s*$|(^|\s)[-−+]$|原价|省/i;
const OFFERS_IN_PROSE =
  /(start(s|ing)? (at|from)|(plans?|pricing|subscriptions?|available) from|(plan|pro|premium|plus|subscription|licen[sc]e|membership) (is|costs|at|for)|upgrade.{0,30} for|for (just|only))( just| only)? ?$/i;
const ABOUT_OTHERS = anyOf(
  'add[- ]?ons?|additional|separate|competitors?|others?|typical(ly)?|average|traditional|agenc(y|ies)|compared?|unlike|while|whereas|vs|hir(e|ing)|pay.as.you.go|saved?|I|my',
);

const isPrice = ({ amount, terms, before }: Mention) =>
  amount >= AMOUNTS.least &&
  amount <= AMOUNTS.most &&
  terms.isPlan &&
  !MISLEADING_LEAD.test(before.slice(-40));

const isPlan = (offer: Offer) =>
  isPrice(offer) &&
  !NOT_A_PLAN.test(`${offer.name?.words} ${offer.before}`.replace(/free trial|extra large/gi, '')) &&
  !OTHER_SECTION.test(offer.section);

const periodOf = ({ terms, name, before }: Offer) =>
  terms.period ?? periodNamedIn(before) ?? periodNamedIn(name?.words ?? '');

/** How much speaks for its being a plan's price. */
function weigh(offer: Offer) {
  const isNamedAsPlan = PLAN_NAME.test(offer.name?.words ?? '');
  if (!offer.isAmongPrices && !(isNamedAsPlan && offer.hasButton && periodOf(offer))) return 0;
  return (periodOf(offer) ? 2 : 0) + (offer.hasButton ? 2 : 0) + (isNamedAsPlan ? 1 : 0);
}

function isWithin(box: Box | undefined, row: Box | undefined, steps: number): boolean {
  return box !== undefined && (box === row || (steps > 0 && isWithin(box.parent, row, steps - 1)));
}

/** The cheapest in the first row of plans. Later rows tend to be add-ons, services or other products. */
function cheapestPlan(offers: Offer[]) {
  const plans = offers.filter(isPlan);
  const first = [4, 3, 2]
    .map((least) =>
      plans.find((offer) => weigh(offer) >= least && (least > 2 || periodOf(offer) || plans.length <= 8)),
    )
    .find(Boolean);
  if (!first) return;
  const row = plans.filter(
    (offer) =>
      offer.sign === first.sign &&
      weigh(offer) >= Math.min(3, weigh(first)) &&
      (offer.card === first.card ||
        (offer.hasButton === first.hasButton &&
          offer.section === first.section &&
          isWithin(offer.card, first.card.parent, 2))),
  );
  const monthly = (offer: Offer) => {
    const period = periodOf(offer);
    return period && period !== 'once' ? offer.amount / MONTHS[period] : undefined;
  };
  // A price by the month is the one that visitors compare, even where a year's works out lower.
  const byMonth = row.filter((offer) => periodOf(offer) === 'month');
  const cheapest = (list: Offer[]) =>
    list.toSorted((a, b) => (monthly(a) ?? a.amount) - (monthly(b) ?? b.amount))[0];
  const [recurring, month] = [cheapest(row.filter(monthly)), cheapest(byMonth)];
  const best =
    month && recurring && month.amount <= recurring.amount * 2 && month.amount < (monthly(recurring) ?? 0) * 4
      ? month
      : recurring;
  const single = cheapest(row.filter((offer) => !monthly(offer)));
  return best ?? single;
}

function quotePlan(text: string, { name, start, terms, before }: Offer) {
  const line = lineAround(text, { start, end: terms.end });
  const from = name && terms.end - name.start <= MAX_NAMED_QUOTE ? name.start : start - before.length;
  return quoteOf(text, from, terms.end) ?? quoteOf(text, line.start, line.end);
}

function cheapestInProse(text: string, mentions: Mention[], isPricingPage: boolean) {
  return mentions
    .filter((mention) => isPrice(mention) && mention.terms.period && OFFERS_IN_PROSE.test(mention.before))
    .map((mention) => {
      const sentence = sentenceAround(text, mention.start, mention.terms.end);
      return { ...mention, quote: quoteOf(text, sentence.start, sentence.end) };
    })
    .filter(
      ({ quote }) =>
        quote &&
        !ABOUT_OTHERS.test(quote) &&
        (isPricingPage || /plan|pricing|subscri|upgrade|\bpro\b|premium/i.test(quote)),
    )
    .toSorted((a, b) => a.amount - b.amount)[0];
}

/** The price of the cheapest paid plan. A wrong price is worse than none, so anything doubtful is left out. */
export function findStartingPrice(
  source: Source,
  mentions: Mention[],
  offers: Offer[],
  isPricingPage: boolean,
): StartingPrice | null {
  const plan = cheapestPlan(offers);
  const found = plan
    ? { ...plan, quote: quotePlan(source.text, plan) }
    : cheapestInProse(source.text, mentions, isPricingPage);
  const currency = found && currencyOf(found.sign, source);
  if (!found?.quote || !currency) return null;
  return {
    amount: found.amount,
    currency,
    period: plan ? periodOf(plan) : found.terms.period,
    quote: found.quote,
  };
}
