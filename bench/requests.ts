import type { Overview } from '#data/directory/get-overview.ts';
import type { Api, Arguments } from './api.ts';
import { inTurn } from './measure.ts';

export const SORTS = ['most_rated', 'highest_rated', 'most_popular', 'most_visited', 'newest'];

/** Tools' pages are chosen from lists, since an id alone may be a draft's. */
const SAMPLED_PAGES = 20;

const words = (text: string) => text.split(', ');
export const SEARCHES = {
  'common words': words('ai, video, image, text, code, writing, chat, voice, generator, design'),
  'several words': words(
    'video editor, text to speech, remove background, code review, meeting notes, ai writer',
  ),
  names: words('midjourney, chat gpt, elevenlabs, www.canva.com, runway, perplexity, github copilot'),
  slips: words('midjurney, transcripton, videoeditor, presentaton, grammer checker, chat gtp'),
  sentences: words(
    'a logo for my bakery, turn my podcast into short clips, help me study for an exam, summarise a long pdf',
  ),
  requests: [
    'free alternative to Midjourney',
    'something like Cursor but open source',
    'gdpr compliant meeting notes',
    'free video editor for mac under $15',
    'open source',
    "I'm a teacher with no budget and I need something to make quizzes from my notes",
  ],
  'one or two letters': words('a, v, vi, im, ch, 3d, tk, hh, qz, c#'),
};

/** Spreads the rounds evenly over 1 to `most`, in no order. */
export const scattered = (round: number, most: number) => 1 + Math.floor(((round * 0.618_034) % 1) * most);

/** What visitors read, by name. Each takes the number of the round and varies its request by it. */
export async function readsOf({ rpc }: Api) {
  const { tool_count, categories } = await rpc<Overview>('get_overview');
  const anyPage = (round: number, tools: number) => scattered(round, Math.ceil(tools / 20));
  async function list(round: number, args: Arguments) {
    const { tools } = await rpc<{ tools: unknown[] }>('list_tools', {
      p_sort: inTurn(SORTS, round),
      ...args,
    });
    if (tools.length === 0) throw new Error(`No tools for ${JSON.stringify(args)}.`);
  }
  const filters: Arguments[] = [
    { p_pricing_model: 'freemium' },
    { p_open_source: true },
    { p_platform: 'web' },
    { p_has_api: true },
    { p_free_plan: true },
    { p_max_price: 10 },
    { p_compliance: 'gdpr' },
  ];
  const filterTotals = await Promise.all(
    filters.map(async (filter) => (await rpc<{ total: number }>('list_tools', filter)).total),
  );

  const toolIds: number[] = [];
  for (let round = 0; round < SAMPLED_PAGES; round++) {
    const { tools } = await rpc<{ tools: { id: number }[] }>('list_tools', {
      p_page: anyPage(round, tool_count),
    });
    toolIds.push(...tools.map(({ id }) => id));
  }

  return {
    'First page, every sort': (round: number) => list(round, {}),
    'Any page, every sort': (round: number) => list(round, { p_page: anyPage(round, tool_count) }),
    'Middle page, the slowest': (round: number) => list(round, { p_page: Math.ceil(tool_count / 38) }),
    'Category, any page': (round: number) => {
      const category = inTurn(categories, round);
      return list(round, { p_category_id: category.id, p_page: anyPage(round, category.tool_count) });
    },
    'Filter, first page': (round: number) => list(round, inTurn(filters, round)),
    'Filter, any page': (round: number) =>
      list(round, { ...inTurn(filters, round), p_page: anyPage(round, inTurn(filterTotals, round)) }),
    'Counts of the filters': (round: number) => rpc('count_filters', inTurn(filters, round)),
    Overview: () => rpc('get_overview'),
    Trending: (round: number) => rpc('get_trending', { p_period: inTurn(['week', 'month', 'all'], round) }),
    'Tool page': (round: number) =>
      rpc('get_tool', { p_tool_id: inTurn(toolIds, scattered(round, toolIds.length)) }),
  };
}
