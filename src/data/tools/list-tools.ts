import { queryOptions } from '@tanstack/react-query';
import { rpc } from '../rest-client.ts';
import { toolKeys } from './keys.ts';
import type { ListRequest, ToolList } from './types.ts';

/** What decides which tools a list has. */
export const listArguments = ({
  search,
  categoryId,
  sort,
  ids,
  ignore,
  exact,
  withUnknown,
  filters = {},
}: ListRequest) => ({
  p_search: search || undefined,
  p_category_id: categoryId || undefined,
  p_sort: sort,
  p_ids: ids,
  p_ignore: search && ignore?.length ? ignore : undefined,
  p_exact: (Boolean(search) && exact) || undefined,
  p_with_unknown: withUnknown || undefined,
  ...Object.fromEntries(Object.entries(filters).map(([name, value]) => [`p_${name}`, value])),
});

export function listToolsQuery(request: ListRequest) {
  const { search, page, ids, filters } = request;
  // A long list of ids would not fit in an address, and there the API would read a text like `in.x` as a filter.
  const get = !ids && !search && !filters?.tag;
  return queryOptions({
    queryKey: toolKeys.list(request),
    queryFn: ({ signal }) =>
      rpc<ToolList>('list_tools', { ...listArguments(request), p_page: page }, { get, signal }),
  });
}
