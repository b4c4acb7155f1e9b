import { queryOptions } from '@tanstack/react-query';
import type { SavedSite } from '#config/site-config.ts';
import type { Tables } from '../database.types.ts';
import { rpc } from '../rest-client.ts';
import { toolKeys } from '../tools/keys.ts';
import type { ToolSummary, TrendingPeriod } from '../tools/types.ts';

/** How many the home page shows: see `private.featured_ids`. */
export const FEATURED_TOOLS = 6;

export interface Category extends Pick<Tables<'categories'>, 'id' | 'name' | 'slug' | 'icon'> {
  parent_id?: number;
  /** Set if the owner has given it a place. */
  sort_order?: number;
  /** Its children's tools included. */
  tool_count: number;
}

export interface CountryVisits {
  country_code: string;
  visits: number;
}

export interface Overview extends SavedSite {
  tool_count: number;
  categories: Category[];
  featured: ToolSummary[];
  /** This week's. */
  trending: ToolSummary[];
  top_countries?: CountryVisits[];
}

export const overviewQuery = queryOptions({
  queryKey: toolKeys.overview,
  queryFn: ({ signal }) => rpc<Overview>('get_overview', undefined, { get: true, signal }),
});

export const trendingQuery = (period: TrendingPeriod) =>
  queryOptions({
    queryKey: toolKeys.trending(period),
    queryFn: ({ signal }) => rpc<ToolSummary[]>('get_trending', { p_period: period }, { get: true, signal }),
  });
