import { queryOptions } from '@tanstack/react-query';
import { rpc } from '../rest-client.ts';
import { toolKeys } from './keys.ts';
import type { Alternative, ToolDetail } from './types.ts';

export interface Alternatives {
  tool: Omit<ToolDetail, 'related'>;
  alternatives: Alternative[];
}

export const alternativesQuery = (id: number) =>
  queryOptions({
    queryKey: [...toolKeys.all, 'alternatives', id],
    queryFn: ({ signal }) => rpc<Alternatives>('get_alternatives', { p_tool_id: id }, { get: true, signal }),
  });
