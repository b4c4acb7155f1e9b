import type { Tables } from '#data/database.types.ts';
import { DAY_MS } from '#lib/utc-day.ts';
import { makeFacts } from './make-facts.ts';
import { createRandom } from './random.ts';

export type StarterTool = Tables<'tools'>;

const SYLLABLES = 'b br c cl d f g gr h j k l m n p pl qu r s st t tr v w x z'
  .split(' ')
  .flatMap((start) => ['a', 'e', 'i', 'o', 'u'].map((vowel) => start + vowel));
const RARE_WORDS = 60_000;
const AGE_DAYS = 1000;
/** How many categories a tool has besides its main one. */
const OTHER_CATEGORIES = [0, 0, 0, 1, 1, 2];
/** How ratings fall on one to five stars, for tools that are liked more and less. */
const OPINIONS = [
  [0.02, 0.03, 0.1, 0.25, 0.6],
  [0.05, 0.1, 0.2, 0.35, 0.3],
  [0.25, 0.2, 0.25, 0.2, 0.1],
];

function madeUpWord(n: number): string {
  const rest = Math.floor(n / SYLLABLES.length);
  return SYLLABLES[(n * 37 + rest) % SYLLABLES.length] + (rest > 0 ? madeUpWord(rest) : 'n');
}

const isDraft = (n: number) => n % 10 === 9;

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Tools whose text is spliced from the starter tools of their category, so that words are as common as in real
 * listings, with a long tail of made-up ones. Categories, ratings and views are skewed too. Half are in
 * several categories, and a tenth are drafts.
 */
export function makeTools(starters: StarterTool[], count: number, ratings: number) {
  const random = createRandom(count);
  const { next, below, skewed, pick } = random;
  const groups = [...new Set(starters.map((tool) => tool.category_id))].map((id) => {
    const tools = starters.filter((tool) => tool.category_id === id);
    return {
      tools,
      words: tools.flatMap((tool) => `${tool.description} ${tool.detailed_description}`.split(' ')),
    };
  });
  const rareWord = () => madeUpWord(200 + skewed(RARE_WORDS));

  const ratingsOf = Array.from({ length: count }, () => 0);
  // Multiplying by a prime scatters the popular tools over the table.
  for (let n = 0; n < ratings; n++) {
    const drawn = (skewed(count) * 7919) % count;
    const place = isDraft(drawn) ? drawn - 1 : drawn;
    ratingsOf[place] = (ratingsOf[place] ?? 0) + 1;
  }

  return ratingsOf.map((ratingCount, n) => {
    const { tools, words } = groups[Math.floor(next() ** 1.6 * groups.length)] ?? pick(groups);
    function phrase() {
      const start = below(words.length - 6);
      return words
        .slice(start, start + 4 + below(3))
        .join(' ')
        .replaceAll('.', '');
    }
    const sentence = () =>
      `${capitalised(phrase())} ${next() < 0.3 ? 'with AI' : rareWord()} ${phrase()} ${phrase()}.`;
    const like = pick(tools);
    const stem = madeUpWord(200 + n);
    const topic = capitalised(pick(pick(like.tags).split(' ')));
    const isDetailed = next() < 0.3;

    const opinion = pick(OPINIONS);
    const spread = [0, 0, 0, 0, 0];
    for (let left = ratingCount; left > 0; left--) {
      let draw = next();
      const star = opinion.findIndex((share, index) => (draw -= share) < 0 || index === 4);
      spread[star] = (spread[star] ?? 0) + 1;
    }
    const views = isDraft(n) ? 0 : Math.floor((ratingCount + next()) * (5 + 20 * next()));
    const url = `https://${stem}.example/`;
    const others = Array.from({ length: pick(OTHER_CATEGORIES) }, () => pick(starters).category_id);

    return {
      name: capitalised(stem) + pick(['', '', ' AI', ` ${topic}`, topic]),
      url,
      is_draft: isDraft(n),
      description: sentence(),
      detailed_description: isDetailed ? `${sentence()} ${sentence()}` : null,
      category_id: like.category_id,
      other_category_ids: others,
      tags: [...new Set([pick(like.tags), pick(like.tags), pick(pick(tools).tags), rareWord()])],
      key_features: isDetailed ? like.key_features : [],
      use_cases: isDetailed ? pick(tools).use_cases : [],
      pricing_model: like.pricing_model,
      open_source: like.open_source,
      has_api: like.has_api,
      platforms: like.platforms,
      ...makeFacts(random, url, like.pricing_model),
      featured: n % 200 === 7,
      rating_spread: spread,
      views,
      click_count: Math.floor(views * 0.4 * next()),
      bookmark_count: Math.floor(views * 0.05 * next()),
      safety_verdict: n % 500 === 11 ? 'unsafe' : pick(['verified', 'unchecked']),
      created_at: new Date(Date.now() - (1 - n / count) * AGE_DAYS * DAY_MS),
    };
  });
}
