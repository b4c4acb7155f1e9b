import { currencyOf } from './money.ts';
import { lineAround, type Mention } from './mentions.ts';
import type { Offer } from './offers.ts';
import { cheapestPlan, findRow, isPrice, periodOf, PLAN_NAME } from './plans.ts';
import { anyOf } from './pricing-words.ts';
import { quoteOf, sentenceAround } from './quote.ts';
import type { Period } from './terms.ts';

export type StartingPrice = {
  amount: number;
  /** ISO 4217. */
  currency: string;
  period: Period | null;
  quote: string;
};
type Source = Parameters<typeof currencyOf>[1];

/** The more a quote takes in, the sooner an unrelated edit breaks it. */
const MAX_NAMED_QUOTE = 140;
const OFFERS_IN_PROSE =
  /(start(s|ing)? (at|from)|(plans?|pricing|subscriptions?|available) from|(plan|pro|premium|plus|subscription|licen[sc]e|membership) (is|costs|at|for)|it costs|upgrade.{0,30} for|for (just|only))( just| only)? ?$/i;
const GETS_ALL = /\b(unlimited|full access|everything|all features)\b.{0,50} for $/i;
const PAID_ONCE = /\bone[- ]time (payment|purchase) of (just |only )?$/i;
const ABOUT_PLANS = /plan|pricing|subscri|upgrade|\bpro\b|premium/i;
const ABOUT_OTHERS = anyOf(
  'add[- ]?ons?|additional|separate|competitors?|others?|typical(ly)?|average|traditional|agenc(y|ies)|compared?|unlike|while|whereas|vs|hir(e|ing)|pay.as.you.go|saved?|I|my',
);
const WHAT_STARTS = /(\p{L}+) starts? (?:at|from)(?: just| only)? ?$/iu;
const ONLY_BILLED_YEARLY = /^(?!.*(\/ ?|per |a )(y|annum)).*\b(billed|paid|charged) (annually|yearly)/is;
/** A smaller sum that is "billed annually" is as likely to be a month's. So is one for a seat. */
const LEAST_BILLED_YEARLY = 60;

/** "Storage packs start at $2" is not about the plans, and "Quill starts at $9" is. */
function startsSomethingElse(before: string, { hostname }: URL) {
  const what = WHAT_STARTS.exec(before)?.[1]?.toLowerCase();
  return (
    what !== undefined &&
    !hostname.includes(what) &&
    !/^(it|they|and|which|that|prices?|tiers?|licen[sc]es?)$/.test(what) &&
    !ABOUT_PLANS.test(before) &&
    !PLAN_NAME.test(what)
  );
}

function statedPeriod(text: string, offer: Offer) {
  const words = text.slice(offer.end, offer.terms.end);
  const period = periodOf(offer);
  const isDoubtful =
    period === 'year' &&
    ONLY_BILLED_YEARLY.test(words) &&
    (offer.amount < LEAST_BILLED_YEARLY || /user|seat|member/i.test(words));
  return isDoubtful ? null : period;
}

/** With the plan's name, unless more than a sentence stands between the two. */
function quotePlan(text: string, { name, start, terms, before }: Offer) {
  const line = lineAround(text, { start, end: terms.end });
  const between = name ? text.slice(name.end, Math.max(name.end, line.start)).trim() : '';
  const isNamed =
    name && terms.end - name.start <= MAX_NAMED_QUOTE && (!terms.period || /^(.*[.!])?$/.test(between));
  return (
    quoteOf(text, isNamed ? name.start : start - before.length, terms.end) ??
    quoteOf(text, line.start, line.end)
  );
}

function cheapestInProse({ text, url }: Source, mentions: Mention[], isPricingPage: boolean) {
  const offered = mentions.filter(isPrice).flatMap((mention) => {
    const { before, start, end, terms } = mention;
    const period = terms.period ?? (PAID_ONCE.test(before) ? ('once' as const) : null);
    if (!period) return [];
    const sentence = sentenceAround(text, start, terms.end);
    const words = text.slice(sentence.start, sentence.end);
    const isPlain =
      OFFERS_IN_PROSE.test(before) &&
      !startsSomethingElse(before, url) &&
      (isPricingPage || ABOUT_PLANS.test(words));
    const isLikely =
      PAID_ONCE.test(before) || GETS_ALL.test(before) || /billed monthly/i.test(text.slice(end, terms.end));
    const isOffer = (isPlain || (isPricingPage && isLikely)) && !ABOUT_OTHERS.test(words);
    return isOffer ? { ...mention, period, sentence } : [];
  });
  const [best] = offered.toSorted((a, b) => a.amount - b.amount);
  return best && { ...best, quote: quoteOf(text, best.sentence.start, best.sentence.end) };
}

/** The price of the cheapest paid plan. A wrong price is worse than none, so anything doubtful is left out. */
export function findStartingPrice(
  source: Source,
  mentions: Mention[],
  offers: Offer[],
  isPricingPage: boolean,
): StartingPrice | null {
  const own = offers.filter(({ before }) => !startsSomethingElse(before, source.url));
  const plan = cheapestPlan(findRow(own, isPricingPage));
  const found = plan
    ? { ...plan, period: statedPeriod(source.text, plan), quote: quotePlan(source.text, plan) }
    : cheapestInProse(source, mentions, isPricingPage);
  const currency = found && currencyOf(found.sign, source);
  if (!found?.quote || !currency) return null;
  return {
    amount: found.amount,
    currency,
    period: found.period,
    quote: found.quote,
  };
}
