import { errorToast } from '#lib/toast.ts';
import { adminPageQuery } from '../admin/admin-query.ts';
import { adminRpc } from '../admin/client.ts';
import { useSingleMutation } from '../use-single-mutation.ts';
import type { Booking } from '../sponsors/types.ts';
import type { ToolSummary } from './types.ts';

export type ToolFilter =
  | 'all'
  | 'featured'
  | 'sponsored'
  | 'safe_urls'
  | 'unsafe_urls'
  | 'high_rated'
  | 'popular';

type CardField =
  | 'id'
  | 'name'
  | 'url'
  | 'logo'
  | 'average_rating'
  | 'rating_count'
  | 'views'
  | 'featured'
  | 'safety'
  | 'created_at';

export interface AdminTool extends Pick<ToolSummary, CardField> {
  category: string | null;
  sponsored: boolean;
  /** Sponsored, and within its dates. */
  is_sponsor_today: boolean;
  /** What switching `sponsored` off would end, if that was sold or another follows. */
  guarded_booking: Booking | null;
  listed: boolean;
  is_draft: boolean;
  publish_on: string | null;
  discontinued_at: string | null;
}

export interface ToolTableView {
  filter: ToolFilter;
  search: string;
  /** Each of these three is empty for any tool. */
  category: string;
  status: string;
  missing: string;
  sort: { column: string; direction: 'asc' | 'desc' };
  page: number;
  pageSize: number;
}

/** What decides which tools the view has, on all its pages. */
export const scopeOf = ({ filter, search, category, status, missing }: ToolTableView) => ({
  p_filter: filter,
  p_search: search,
  p_category_id: Number(category) || undefined,
  p_status: status || undefined,
  p_missing: missing || undefined,
});

export const adminToolsQuery = (view: ToolTableView) =>
  adminPageQuery<{ tools: AdminTool[] }>('admin_list_tools', {
    ...scopeOf(view),
    p_sort: view.sort.column,
    p_direction: view.sort.direction,
    p_page: view.page,
    p_page_size: view.pageSize,
  });

export const useFindToolIds = () =>
  useSingleMutation({
    mutationFn: (view: ToolTableView) => adminRpc<number[]>('admin_find_tool_ids', scopeOf(view)),
    onError: (error) => errorToast('Could not select them all', error.message),
  });
