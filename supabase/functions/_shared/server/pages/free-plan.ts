import { findFreeCard } from './free-card.ts';
import type { Span } from './lay-out.ts';
import type { Offer } from './offers.ts';
import { anyOf, FREE, TRIAL } from './pricing-words.ts';
import { quoteOf, sentenceAround, sentencesWith } from './quote.ts';

export type FreePlan = { has: boolean; quote: string; limits: string | null };

/** Far enough into an answer to pass a lone "Yes." */
const ANSWER_LEAD = 8;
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
const ASKED = new RegExp(
  `^(?:is there|do you (?:have|offer)|does \\w+ (?:have|offer)) an? ${PLAN}\\?\\W{1,4}(?<answer>yes|no)[,.!].*`,
  'im',
);
const HARMLESS_FREE =
  /feel free|[a-z]-free|toll free|free(lanc|dom|z)|free (consult|audit|demo|call|ssl|domain|updates|support|setup|migration|shipping)|months? free/gi;
/** A free trial is not a free plan. `hasPlans` tells that the page lists its paid plans. */
export function findFreePlan(text: string, offers: Offer[], hasPlans: boolean): FreePlan | null {
  const card = findFreeCard(text, offers);
  if (card) return card;

  const sentences = sentencesWith(text, FREE_WORD);
  const said = (has: boolean, sentence?: Span) => {
    const quote = sentence && quoteOf(text, sentence.start, sentence.end);
    return quote ? { has, quote, limits: null } : null;
  };
  const asked = ASKED.exec(text);
  const answer = asked?.groups?.answer?.toLowerCase();
  if (asked && (answer === 'no' || !TRIAL.test(asked[0]))) {
    const { end } = sentenceAround(text, asked.index, asked.index + asked[0].indexOf('?') + ANSWER_LEAD);
    const fact = said(answer === 'yes', { start: asked.index, end });
    if (fact) return fact;
  }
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
