import { MAX_SEARCH_LENGTH } from '#config/limits.ts';
import {
  SORTS,
  type Filters,
  type ListRequest,
  type Sort,
  TRENDING_PERIODS,
  type TrendingPeriod,
} from '#data/tools/types.ts';
import { MAX_ID } from '#domain/max-id.ts';
import { TOOL_LIMITS } from '#domain/tool-fields.ts';
import { tickedValue, TOOL_FILTERS } from '#domain/tool-filters.ts';
import { asRecord } from '#lib/stored-value.ts';

/** What the visitor is looking at in the directory. The address carries it, and so does the history's state. */
export interface View {
  search: string;
  /** 0 is All. */
  categoryId: number;
  myTools: boolean;
  /** Unset until the visitor picks one. */
  sort: Sort | undefined;
  page: number;
  filters: Filters;
  /** The keys of what was read in the search and is not meant. */
  ignored: string[];
  /** The search's spelling is not to be corrected. */
  isExact: boolean;
  /** Tools for which a filter's fact is unknown follow the others. */
  withUnknown: boolean;
  /** These two change nothing in the list, but Back must find the page laid out as it was. */
  period: TrendingPeriod;
  showsFilters: boolean;
}

const READING_KEY = /[\w-]{1,40}/g;
const MAX_IGNORED = 20;

function wholeNumber(value: unknown, least: number) {
  const number = Number(value);
  return Number.isInteger(number) && number >= least && number <= MAX_ID ? number : least;
}

export const cleanSearch = (text: string) =>
  text
    .replace(/\p{Cc}/gu, ' ')
    .trim()
    .slice(0, MAX_SEARCH_LENGTH);

function parseFilters(value: unknown): Filters {
  const given = asRecord(value);
  const filters: Filters = {};
  for (const filter of TOOL_FILTERS) {
    const offered: (string | true)[] = filter.options ? Object.keys(filter.options) : [tickedValue(filter)];
    const wanted = offered.find((each) => String(each) === String(given[filter.name]));
    if (wanted) filters[filter.name] = wanted;
  }
  const tag = typeof given.tag === 'string' && cleanSearch(given.tag).slice(0, TOOL_LIMITS.tag);
  return tag ? { ...filters, tag } : filters;
}

/** A valid view from anything: history state and addresses can both be stale or edited. */
export function parseView(value: unknown): View {
  const {
    search,
    categoryId,
    myTools,
    sort,
    page,
    filters,
    ignored,
    isExact,
    withUnknown,
    period,
    showsFilters,
  } = asRecord(value);
  const validFilters = parseFilters(filters);
  return {
    search: typeof search === 'string' ? cleanSearch(search) : '',
    categoryId: wholeNumber(categoryId, 0),
    myTools: myTools === true,
    sort: SORTS.find((each) => each === sort),
    page: wholeNumber(page, 1),
    filters: validFilters,
    ignored: (Array.isArray(ignored) && ignored.join().match(READING_KEY)?.slice(0, MAX_IGNORED)) || [],
    isExact: isExact === true,
    withUnknown: withUnknown === true && Object.keys(validFilters).length > 0,
    period: TRENDING_PERIODS.find((each) => each === period) ?? 'week',
    showsFilters: typeof showsFilters === 'boolean' ? showsFilters : Object.keys(validFilters).length > 0,
  };
}

/** Any change but paging returns to page 1. A search and a category exclude each other, and both leave My Tools. */
export function changeView(view: View, change: Partial<View>): View {
  return parseView({
    ...view,
    page: 1,
    ...((change.search ?? view.search) !== view.search && { ignored: [], isExact: false }),
    ...(change.search && { categoryId: 0, myTools: false }),
    ...(change.categoryId !== undefined && { search: '', myTools: false }),
    ...change,
  });
}

/** How many filters apply. My Tools ignores them. */
export const countFilters = (view: View) => (view.myTools ? 0 : Object.keys(view.filters).length);

export const isUnfiltered = (view: View) =>
  !view.search && !view.categoryId && !view.myTools && !countFilters(view);

export function effectiveSort({ search, myTools, sort }: View): Sort {
  const fallback = search && !myTools ? 'best_match' : 'most_rated';
  return !sort || sort === 'best_match' ? fallback : sort;
}

export function toListRequest(view: View, bookmarks: number[]): ListRequest {
  const { search, categoryId, page, filters, ignored, isExact, withUnknown } = view;
  const sort = effectiveSort(view);
  if (view.myTools) return { search: '', categoryId: 0, sort, page, ids: bookmarks };
  return {
    search,
    categoryId,
    sort,
    page,
    ...(search && { ignore: ignored, exact: isExact }),
    ...(countFilters(view) > 0 && { filters, withUnknown }),
  };
}
