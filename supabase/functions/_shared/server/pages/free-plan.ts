import { lineAround, type Offer } from './offers.ts';
import { anyOf, FREE, TRIAL } from './pricing-words.ts';
import { quoteOf, sentencesWith } from './quote.ts';

export type FreePlan = { has: boolean; quote: string; limits: string | null };

const MAX_NAMED_QUOTE = 100;
const MAX_LIMITS = 3;
const MAX_LIMIT = 60;
/** How far below its price a card may still call itself a trial. */
const TRIAL_REACH = 70;
const IS_FREE = anyOf(FREE);
const FREE_WORD = new RegExp(FREE, 'gi');
const PLAN = 'free (plan|tier|version|edition)';
const DENIED = new RegExp(
  `\\b(no|not|don.t|doesn.t|no longer) ((currently|offer|have|provide|an?|any|permanent) ){0,4}${PLAN}`,
  'i',
);
const STATED = new RegExp(
  `\\b(free[- ]forever|forever[- ]free|(our|the|a|generous) ${PLAN}|${PLAN} (is )?(available|includes)|(is|.s) (completely|totally|100%|always|entirely) free|(is|.s) free (to use|for (personal|individual|non-?commercial|everyone))|free (and|&) open[- ]source|open[- ]source (and|&) free)\\b`,
  'i',
);
const DOUBTFUL =
  /\?|\b(no free|not|n.t|never|will|soon|unlike|other|competitors?|most|during|while|students?|non-?profits?|shipping|consultation|support|migration|updates)\b|n[’']t\b/i;
const NOT_THE_PRODUCT = anyOf(
  'set-?up|shipping|delivery|consult(ation)?|audit|total|support|migration|fees?|students?|due',
);
const HARMLESS_FREE =
  /feel free|[a-z]-free|toll free|free(lanc|dom|z)|free (consult|audit|demo|call|ssl|domain|updates|support|setup|migration|shipping)|months? free/gi;
const LIMIT =
  /^(?:[^\p{L}\d]{0,3})((?:up to |max |limited to )?\d[\d,.]* ?[\p{L}].*|[\p{L} ]{3,25}: ?\d.*|.{0,25}\bup to \d.*)$/iu;

function isFreePlan(text: string, offer: Offer, offers: Offer[]) {
  const { amount, sign, terms, card, name, before, hasButton, isAmongPrices, start } = offer;
  if (amount !== 0 || !terms.isPlan || !isAmongPrices || before.length > 25) return false;
  const line = lineAround(text, { start, end: terms.end });
  const below = text.slice(line.end + 1, Math.min(card.end, line.end + TRIAL_REACH)).split('\n')[0] ?? '';
  const label = `${name?.words ?? ''} ${text.slice(line.start, line.end)}`;
  const isForever = /forever|for life|always/i.test(label);
  if (
    NOT_THE_PRODUCT.test(label) ||
    (!isForever &&
      TRIAL.test(`${label} ${below.replace(/\d+[- ]days? (of )?(history|retention|logs)/i, '')}`))
  )
    return false;
  const others = offers.filter((other) => other.amount > 0);
  // A "Free" among a paid plan's features is not a plan, and counters that a script fills in stand at 0.
  if (others.some((other) => other.card === card && other.start < start && other.terms.period)) return false;
  if (sign !== '')
    return IS_FREE.test(text.slice(card.start, card.end)) || others.some((other) => other.start > start);
  return hasButton || others.length > 0;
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

function fromCard(text: string, offers: Offer[]): FreePlan | undefined {
  const free = offers.filter((offer) => isFreePlan(text, offer, offers));
  const [first] = free;
  if (!first) return;
  const offer = free.find(({ sign, start }) => sign !== '' && start - first.start < MAX_NAMED_QUOTE) ?? first;
  // A card named "Free" may go on to say "$0 for 14 days".
  const price = offers.find(({ sign, start }) => sign !== '' && start > first.start && start - first.end < 3);
  if (price?.amount === 0 && !free.includes(price)) return;
  const { name, start, terms } = offer;
  const from = Math.min(first.start, name && terms.end - name.start <= MAX_NAMED_QUOTE ? name.start : start);
  // The word alone would be found on any page, so the next line goes with it.
  const isBare = from === start && terms.end - start < 10;
  const next = lineAround(text, { start: terms.end + 1, end: terms.end + 1 });
  const quote = (isBare && quoteOf(text, from, next.end)) || quoteOf(text, from, terms.end);
  return quote ? { has: true, quote, limits: limitsOf(text, offer, offers) } : undefined;
}

/** A free trial is not a free plan. `hasPlans` tells that the page lists its paid plans. */
export function findFreePlan(text: string, offers: Offer[], hasPlans: boolean): FreePlan | null {
  const card = fromCard(text, offers);
  if (card) return card;

  const sentences = sentencesWith(text, FREE_WORD);
  const said = (has: boolean, sentence?: (typeof sentences)[number]) => {
    const quote = sentence && quoteOf(text, sentence.start, sentence.end);
    return quote ? { has, quote, limits: null } : null;
  };
  const denial = sentences.find(({ words }) => DENIED.test(words) && !words.endsWith('?'));
  if (denial) return said(false, denial);
  const statement = sentences.find(
    ({ words }) => STATED.test(words) && !DOUBTFUL.test(words) && !TRIAL.test(words),
  );
  if (statement) return said(true, statement);

  const offered = sentences.filter(({ words }) => IS_FREE.test(words.replace(HARMLESS_FREE, '')));
  const isTrialOnly =
    hasPlans && offered.every(({ words }) => TRIAL.test(words)) && offers.every(({ amount }) => amount > 0);
  return isTrialOnly
    ? said(
        false,
        offered.find(({ words }) => /\d/.test(words) && !words.endsWith('?')),
      )
    : null;
}
