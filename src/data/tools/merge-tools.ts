import { plural } from '#lib/format.ts';
import { adminQuery } from '../admin/admin-query.ts';
import { adminRpc } from '../admin/client.ts';
import { inBatches } from '../admin/in-batches.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import { useRestoreTools } from '../trash/restore.ts';
import type { ToolRef } from '../upkeep/attention.ts';

/** The database refuses more. */
const MERGE_BATCH_SIZE = 50;

export interface Merge {
  from: ToolRef;
  into: ToolRef;
}

/** The likely duplicates among these tools, or among all. `tools` is empty if they are too many to choose from. */
export const mergePlanQuery = (ids?: number[]) =>
  adminQuery<{ tools: ToolRef[]; pairs: Merge[] }>('admin_plan_merges', { p_ids: ids });

async function mergeTools(merges: Merge[]) {
  const keptFor = new Map(merges.map(({ from, into }) => [from.id, into.id]));
  const merged: number[] = [];
  async function send(p_ids: number[]) {
    const p_into_ids = p_ids.flatMap((id) => keptFor.get(id) ?? []);
    merged.push(...(await adminRpc<number[]>('admin_merge_tools', { p_ids, p_into_ids })));
    return [];
  }
  await inBatches([...keptFor.keys()], send, { size: MERGE_BATCH_SIZE });
  return merged;
}

/** Its toast offers Undo. */
export function useMergeTools() {
  const restore = useRestoreTools();
  return useAdminMutation({
    mutationFn: mergeTools,
    success: (ids) =>
      ids.length === 0
        ? { title: 'Nothing was merged', description: 'The tools have been deleted meanwhile.' }
        : {
            title: `${plural(ids.length, 'duplicate')} merged`,
            description: 'Restoring one from the trash undoes its merge.',
            action: { label: 'Undo', run: () => restore.mutate(ids) },
          },
    failure: 'Could not merge',
  });
}
