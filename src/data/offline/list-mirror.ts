// `list_tools`, over the mirror. tests/offline/mirror.api.test.ts holds the two together.
import { PAGE_SIZE } from '#config/limits.ts';
import { type FilterName, TOOL_FILTERS } from '#domain/tool-filters.ts';
import { DAY_MS } from '#lib/utc-day.ts';
import type { Category } from '../directory/get-overview.ts';
import type { Sort, ToolList } from '../tools/types.ts';
import { searchMirror } from './search-mirror.ts';
import type { MirrorTool } from './types.ts';

/** The arguments of `list_tools`. Those read from an address are all text. */
export interface ListArguments extends Partial<Record<`p_${FilterName}`, string | boolean>> {
  p_search?: string;
  p_category_id?: number | string;
  p_sort?: Sort;
  p_page?: number | string;
  p_ids?: number[];
  p_tag?: string;
}

type Scores = Map<number, number>;

/** Highest Rated starts with the tools that this many visitors have rated. */
const WELL_RATED_COUNT = 5;

const SORT_KEYS: Record<Sort, (tool: MirrorTool, scores?: Scores) => (number | string)[]> = {
  most_rated: (tool) => [tool.rating_count],
  highest_rated: (tool) => [
    Number(tool.rating_count >= WELL_RATED_COUNT),
    tool.average_rating,
    tool.rating_count,
  ],
  most_popular: (tool) => [tool.views + tool.click_count + tool.bookmark_count],
  most_visited: (tool) => [tool.views],
  // As text, since a Date would drop the microseconds.
  newest: (tool) => [tool.created_at],
  best_match: (tool, scores) => [scores?.get(tool.id) ?? 0, tool.rating_count],
};

export function sortTools(tools: MirrorTool[], sort: Sort, scores?: Scores) {
  return tools
    .map((tool) => ({ tool, keys: [...SORT_KEYS[sort](tool, scores), Number(tool.featured), -tool.id] }))
    .toSorted((a, b) => {
      const at = a.keys.findIndex((key, index) => key !== b.keys[index]);
      return (a.keys[at] ?? 0) > (b.keys[at] ?? 0) ? -1 : 1;
    })
    .map(({ tool }) => tool);
}

const foldTag = (tag: string) =>
  tag
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('-', ' ')
    .trim()
    .toLowerCase();

type Filter = [isGiven: unknown, test: (tool: MirrorTool) => unknown];

function filtersOf(args: ListArguments, categories: Category[]) {
  const { p_ids } = args;
  const categoryId = Number(args.p_category_id);
  const children = categories.filter(({ parent_id }) => parent_id === categoryId);
  const family = new Set<unknown>([categoryId, ...children.map(({ id }) => id)]);
  const tag = foldTag(args.p_tag ?? '');
  const filters: Filter[] = [
    [categoryId, (tool) => [tool.category_id, tool.other_category_ids].flat().some((id) => family.has(id))],
    [p_ids, (tool) => p_ids?.includes(tool.id)],
    ...TOOL_FILTERS.map(({ name, column }): Filter => {
      const wanted = String(args[`p_${name}`] ?? '');
      return [wanted, (tool) => [tool[column]].flat().map(String).includes(wanted)];
    }),
    [tag, (tool) => tool.tags.some((each) => foldTag(each) === tag)],
  ];
  return filters.filter(([isGiven]) => isGiven).map(([, test]) => test);
}

/** The same ring, from a start that moves on by one each day in UTC: the twin of `private.in_turn`. */
function inTurn(sponsors: MirrorTool[]) {
  const ring = sponsors.toSorted((a, b) => a.id - b.id);
  const passed = Math.floor(Date.now() / DAY_MS) % ring.length;
  return [...ring.slice(passed), ...ring.slice(0, passed)];
}

export const unlabelled = (tool: MirrorTool) => ({ ...tool, sponsored: false });

export function listMirror(tools: MirrorTool[], args: ListArguments, categories: Category[]): ToolList {
  const search = (args.p_search ?? '').replace(/\s+/g, ' ').trim().toLowerCase();
  const page = Number(args.p_page ?? 1);
  const filters = filtersOf(args, categories);
  const passing = tools.filter((tool) => filters.every((test) => test(tool)));
  const { scores, isPartial } = search ? searchMirror(passing, search) : {};
  const matches = passing.filter(({ id }) => scores?.has(id) ?? true);
  const sorted = sortTools(matches, args.p_sort ?? 'best_match', scores);
  const sponsors = inTurn(sorted.filter((tool) => tool.sponsored));

  function pageOf(list: MirrorTool[], size: number, lead: MirrorTool[] = []) {
    const shown = list.slice((page - 1) * size, page * size);
    return {
      ...(search && { limited: true as const }),
      ...(isPartial && { partial: true as const }),
      total: list.length,
      page,
      page_count: Math.ceil(list.length / size),
      tools: shown.length > 0 ? [...lead, ...shown.filter(({ id }) => id !== lead[0]?.id)] : [],
    };
  }

  if (args.p_ids) return pageOf(sorted.map(unlabelled), PAGE_SIZE);
  const lead = sponsors[(page - 1) % sponsors.length];
  if (filters.length === 0 && !search && lead) return pageOf(sorted.map(unlabelled), PAGE_SIZE - 1, [lead]);
  return pageOf([...sponsors, ...sorted.filter((tool) => !tool.sponsored)], PAGE_SIZE);
}
