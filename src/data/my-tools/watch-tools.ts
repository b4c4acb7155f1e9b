import { queryOptions } from '@tanstack/react-query';
import { rpc } from '../rest-client.ts';
import { toolKeys } from '../tools/keys.ts';
import type { ToolDetail } from '../tools/types.ts';

export interface WatchedTool extends Pick<
  ToolDetail,
  | 'id'
  | 'name'
  | 'url'
  | 'logo'
  | 'description'
  | 'pricing_model'
  | 'pricing'
  | 'price'
  | 'free_plan'
  | 'listed'
> {
  closed: boolean;
  unsafe: boolean;
}

export interface Watch {
  /** The server's time, in milliseconds. */
  at: number;
  /** What was asked for. An id with no tool has been removed. */
  ids: number[];
  tools: WatchedTool[];
  /** By the id of a duplicate, the tool that it was merged into. That is among `tools` in its place. */
  merged?: Partial<Record<number, number>>;
}

export const watchQuery = (ids: number[]) =>
  queryOptions({
    queryKey: [...toolKeys.all, 'watch', ids],
    queryFn: async ({ signal }): Promise<Watch> => ({
      ...(await rpc<Omit<Watch, 'ids'>>('watch_tools', { p_ids: ids }, { signal })),
      ids,
    }),
    enabled: ids.length > 0,
  });
