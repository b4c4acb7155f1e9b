import { queryOptions } from '@tanstack/react-query';
import { adminQuery } from '../admin/admin-query.ts';
import { adminRpc } from '../admin/client.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import type { Tables } from '../database.types.ts';
import type { ToolSummary } from '../tools/types.ts';

export interface CollectionRow extends Omit<Tables<'collections'>, 'introduction'> {
  pick_count: number;
  /** Drafts and unlisted tools are left out. */
  shown_count: number;
}

export interface CollectionValues extends Pick<
  Tables<'collections'>,
  'title' | 'introduction' | 'is_published'
> {
  picks: (Pick<ToolSummary, 'name' | 'url' | 'logo'> & {
    tool_id: number;
    note: string;
    is_shown: boolean;
  })[];
}

export interface StoredCollection extends CollectionValues {
  id: number;
  slug: string;
  version: string;
}

export const collectionRowsQuery = adminQuery<CollectionRow[]>('admin_list_collections');

/** Not kept, so that the form never opens on an earlier reading. */
export const storedCollectionQuery = (id: number) =>
  queryOptions({ ...adminQuery<StoredCollection>('admin_get_collection', { p_id: id }), gcTime: 0 });

/** Without an id it adds one, and without a version it replaces whatever is stored. */
export const useSaveCollection = () =>
  useAdminMutation({
    mutationFn: ({ id, version, ...values }: CollectionValues & { id?: number; version?: string }) =>
      adminRpc<StoredCollection>('admin_save_collection', {
        p_id: id,
        p_version: version,
        p_title: values.title,
        p_introduction: values.introduction,
        p_is_published: values.is_published,
        p_picks: values.picks.map(({ tool_id, note }) => ({ tool_id, note })),
      }),
    success: ({ is_published }) => ({
      title: 'Collection saved',
      description: is_published ? 'It is published.' : 'It is a draft, so visitors do not see it.',
    }),
  });

export const usePublishCollection = () =>
  useAdminMutation({
    mutationFn: ({ id, isPublished }: { id: number; isPublished: boolean }) =>
      adminRpc('admin_publish_collection', { p_id: id, p_is_published: isPublished }),
    success: (_, { isPublished }) => ({
      title: isPublished ? 'Collection published' : 'Collection unpublished',
    }),
    failure: 'Could not change the collection',
  });

export const useRestoreCollection = () =>
  useAdminMutation({
    mutationFn: (id: number) => adminRpc('admin_restore_collection', { p_id: id }),
    success: { title: 'Collection restored' },
    failure: 'Could not restore the collection',
  });

export function useDeleteCollection() {
  const restore = useRestoreCollection();
  return useAdminMutation({
    mutationFn: (id: number) => adminRpc('admin_delete_collection', { p_id: id }),
    success: (_, id) => ({
      title: 'Collection deleted',
      action: { label: 'Undo', run: () => restore.mutate(id) },
    }),
    failure: 'Could not delete the collection',
  });
}
