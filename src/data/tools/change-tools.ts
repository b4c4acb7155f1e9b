import { TRASH_DAYS } from '#config/limits.ts';
import { formatDay, formatNumber, plural } from '#lib/format.ts';
import { adminRpc } from '../admin/client.ts';
import { inBatches } from '../admin/in-batches.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import { useRestoreTools } from '../trash/restore.ts';

/** How many tools changed. `rest` has those that were too much work for this request. */
type Reply = number | { moved: number; rest: number[] };

/** Adds up what `send` answers for each batch. Sending all again after a failure is harmless. */
async function changeTools(ids: number[], send: (batch: number[]) => Promise<Reply>) {
  let sum = 0;
  async function sendCounting(batch: number[]) {
    const reply = await send(batch);
    const { moved, rest } = typeof reply === 'number' ? { moved: reply, rest: [] } : reply;
    sum += moved;
    return rest;
  }
  await inBatches(ids, sendCounting);
  return sum;
}

interface Change {
  ids: number[];
  categoryId?: number;
  featured?: boolean;
  sponsored?: boolean;
  /** For the toast. */
  summary: string;
}

export const useUpdateTools = () =>
  useAdminMutation({
    mutationFn: ({ ids, categoryId, featured, sponsored }: Change) =>
      changeTools(ids, (p_ids) =>
        adminRpc<number>('admin_update_tools', {
          p_ids,
          p_category_id: categoryId,
          p_featured: featured,
          p_sponsored: sponsored,
        }),
      ),
    success: (count, { summary }) => ({
      title: count === 1 ? 'Tool updated' : `${plural(count, 'tool')} updated`,
      description: summary,
    }),
    failure: 'Error updating tool',
  });

export const useTagTools = () =>
  useAdminMutation({
    mutationFn: ({ ids, tag, remove }: { ids: number[]; tag: string; remove: boolean }) =>
      changeTools(ids, (p_ids) =>
        adminRpc<number>('admin_tag_tools', { p_ids, p_tag: tag, p_remove: remove }),
      ),
    success: (count, { ids, tag, remove }) => ({
      title: count === 1 ? 'Tool updated' : `${plural(count, 'tool')} updated`,
      description:
        `${remove ? 'Removed' : 'Added'} the tag "${tag}".` +
        (count < ids.length
          ? ` Skipped ${formatNumber(ids.length - count)}: deleted, or no room for a tag.`
          : ''),
    }),
    failure: 'Error updating tool',
  });

interface Publishing {
  ids: number[];
  /** False turns them into drafts. */
  publish: boolean;
  on?: string;
}

export const usePublishTools = () =>
  useAdminMutation({
    mutationFn: ({ ids, publish, on }: Publishing) =>
      changeTools(
        ids,
        async (p_ids) =>
          (await adminRpc<number[]>('admin_publish_tools', { p_ids, p_publish: publish, p_on: on })).length,
      ),
    success: (count, { ids, publish, on }) => ({
      title: `${plural(count, 'tool')} ${on ? `scheduled for ${formatDay(on)}` : publish ? 'published' : 'turned into drafts'}`,
      description:
        count < ids.length
          ? `No change was needed for the other ${formatNumber(ids.length - count)}.`
          : undefined,
    }),
    failure: 'Error updating tool',
  });

function trashTools(ids: number[]) {
  let p_selection: number | undefined;
  return changeTools(ids, async (p_ids) => {
    const reply = await adminRpc<{ moved: number; rest: number[]; selection: number | null }>(
      'admin_trash_tools',
      { p_ids, p_selection },
    );
    p_selection = reply.selection ?? undefined;
    return reply;
  });
}

/** `mutate(ids)` moves the tools to the trash. Its toast offers Undo. */
export function useDeleteTools() {
  const restore = useRestoreTools();
  return useAdminMutation({
    mutationFn: trashTools,
    success: (_, ids) => ({
      title: ids.length === 1 ? 'Tool deleted' : `${plural(ids.length, 'tool')} deleted`,
      description: `Kept in the trash for ${TRASH_DAYS} days.`,
      action: { label: 'Undo', run: () => restore.mutate(ids) },
    }),
    failure: 'Error deleting tool',
  });
}
