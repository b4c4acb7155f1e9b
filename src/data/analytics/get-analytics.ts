import { queryOptions } from '@tanstack/react-query';
import { HEARTBEAT_MS } from '#config/limits.ts';
import { adminRpc } from '../admin/client.ts';
import { adminKey } from '../admin/keys.ts';
import type { CountryVisits } from '../directory/get-overview.ts';

type Measure = 'visits' | 'views' | 'clicks' | 'submissions';
type Day = { day: string } & Record<Measure, number>;

export interface Analytics {
  catalogue: Record<'tools' | 'featured' | 'sponsored' | 'verified' | 'unsafe' | 'views', number>;
  clicks_today: number;
  /** Oldest first, with no gaps. */
  days: Day[];
  top_tools: { id: number; name: string; views: number }[];
  top_categories: { id: number; name: string; tools: number }[];
  top_countries: CountryVisits[];
}

export interface SearchCount {
  term: string;
  searches: number;
}

interface SearchReport {
  days: number;
  top: SearchCount[];
  found_nothing: SearchCount[];
}

interface TrafficReport {
  days: number;
  /** `name` is the path. A page that is gone has no title. */
  pages: { name: string; title: string | null; count: number }[];
  referrers: { name: string; count: number }[];
}

/** They share the start of their keys, so that Refresh reads them all again. */
export const ANALYTICS_KEY = adminKey('analytics');

const figures = <Data>(
  name: 'admin_analytics' | 'admin_visitors_online' | 'admin_searches' | 'admin_traffic',
) =>
  queryOptions({
    queryKey: [...ANALYTICS_KEY, name],
    queryFn: ({ signal }) => adminRpc<Data>(name, undefined, signal),
    staleTime: 0,
  });

export const analyticsQuery = figures<Analytics>('admin_analytics');
export const searchReportQuery = figures<SearchReport>('admin_searches');
export const trafficQuery = figures<TrafficReport>('admin_traffic');
export const visitorsOnlineQuery = queryOptions({
  ...figures<number>('admin_visitors_online'),
  refetchInterval: HEARTBEAT_MS,
});
