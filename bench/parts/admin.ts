import { adminApiOf, apiOf, type Arguments } from '../api.ts';
import { LARGE, type Catalogues } from '../catalogues.ts';
import { comparedP95, inTurn } from '../measure.ts';
import { reportRatio } from '../report.ts';
import { scattered, SEARCHES } from '../requests.ts';

const ROUNDS = 42;
const MOST_TIMES_ONE_ROW = 30;
const SORTS = ['name', 'category', 'rating', 'views', 'safety', 'created_at'];
const FILTERS = ['all', 'featured', 'sponsored', 'safe_urls', 'unsafe_urls', 'high_rated', 'popular'];
const SCAN_FILTERS = ['all', 'due', 'verified', 'unchecked', 'unsafe', 'overridden'];
const TEXTS = [...SEARCHES['common words'].slice(0, 3), ...SEARCHES.names.slice(0, 3)];

const READS: [what: string, rpc: string, args?: (round: number) => Arguments][] = [
  [
    'Tools, every sort and filter',
    'admin_list_tools',
    (round) => ({ p_sort: inTurn(SORTS, round), p_filter: inTurn(FILTERS, round) }),
  ],
  [
    'Tools, any page',
    'admin_list_tools',
    (round) => ({ p_sort: inTurn(SORTS, round), p_page: scattered(round, LARGE / 10) }),
  ],
  ['Tools, searched', 'admin_list_tools', (round) => ({ p_search: inTurn(TEXTS, round) })],
  [
    'Tools, searched, every sort and filter',
    'admin_list_tools',
    (round) => ({
      p_search: inTurn(TEXTS, Math.floor(round / FILTERS.length)),
      p_sort: inTurn(SORTS, round),
      p_filter: inTurn(FILTERS, round),
    }),
  ],
  ['Scanner, every filter', 'admin_list_scans', (round) => ({ p_filter: inTurn(SCAN_FILTERS, round) })],
  ['Scanner, searched', 'admin_list_scans', (round) => ({ p_search: inTurn(TEXTS, round) })],
  ['Reviews', 'admin_list_reviews', (round) => ({ p_status: 'published', p_page: scattered(round, 900) })],
  ['Needs attention', 'admin_list_attention'],
  ['Analytics', 'admin_analytics'],
  ['Visitors online', 'admin_visitors_online'],
];

export async function admin({ large }: Catalogues) {
  console.log('p95 at 100,000 tools and 1,000,000 visits / p95 of a one-row read');
  const { rpc } = await adminApiOf(large);
  for (const [what, name, args] of READS) {
    const times = await comparedP95(ROUNDS, (round) => rpc(name, args?.(round)), apiOf(large).readOneRow);
    reportRatio(what, ...times, MOST_TIMES_ONE_ROW);
  }
}
