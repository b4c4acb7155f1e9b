import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import type { FilterName } from '#domain/tool-filters.ts';
import { rpc } from '../rest-client.ts';
import { toolKeys } from './keys.ts';
import { listArguments } from './list-tools.ts';
import type { ListRequest } from './types.ts';

/** For each option of each filter, how many tools choosing it would give. */
type FilterCounts = Partial<Record<FilterName, Partial<Record<string, number>>>>;

export function filterCountsQuery(request: ListRequest) {
  const args = listArguments(request);
  return queryOptions({
    queryKey: [...toolKeys.all, 'filter-counts', args],
    queryFn: ({ signal }) => rpc<FilterCounts>('count_filters', args, { signal }),
    placeholderData: keepPreviousData,
  });
}
