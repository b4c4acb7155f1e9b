import { queryOptions } from '@tanstack/react-query';
import { rpc } from '../rest-client.ts';
import { toolKeys } from '../tools/keys.ts';
import type { Collection, CollectionSummary } from './types.ts';

export const collectionQuery = (slug: string) =>
  queryOptions({
    queryKey: [...toolKeys.all, 'collection', slug],
    queryFn: ({ signal }) => rpc<Collection>('get_collection', { p_slug: slug }, { signal }),
  });

/** All of them, or those that pick this tool. */
export const collectionsQuery = (toolId?: number) =>
  queryOptions({
    queryKey: [...toolKeys.all, 'collections', toolId],
    queryFn: ({ signal }) => rpc<CollectionSummary[]>('list_collections', { p_tool_id: toolId }, { signal }),
  });
