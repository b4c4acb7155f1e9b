import { plural } from '#lib/format.ts';
import type { Toast } from '#lib/toast.ts';
import { adminRpc } from '../admin/client.ts';
import { inBatches } from '../admin/in-batches.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';

/** The database holds the same number. */
const RESTORE_BATCH_TOOLS = 500;

interface Restored {
  restored: number;
  /** The names of tools that stay in the trash, because their address is listed again. */
  kept: string[];
  /** How many of a group's categories came back. */
  categories?: number;
}

/** A deleted or merged category with its tools, an undone import, or tools that were deleted together. */
interface TrashGroup {
  kind: 'category' | 'import' | 'selection';
  id: number;
}

const NOTHING: Restored = { restored: 0, kept: [], categories: 0 };
const sum = (a: Restored, b: Restored) => ({
  restored: a.restored + b.restored,
  kept: [...a.kept, ...b.kept],
  categories: (a.categories ?? 0) + (b.categories ?? 0),
});

async function restoreTools(ids: number[]) {
  let total = NOTHING;
  async function send(p_ids: number[]) {
    const batch = await adminRpc<Restored & { rest: number[] }>('admin_restore_tools', {
      p_ids,
      p_in_batches: true,
    });
    total = sum(total, batch);
    return batch.rest;
  }
  await inBatches(ids, send, { step: 'Restoring', size: RESTORE_BATCH_TOOLS });
  return total;
}

async function restoreGroup({ kind, id }: TrashGroup) {
  let total = NOTHING;
  for (let after: number | null = 0; after !== null;) {
    const batch: Restored & { next: number | null } = await adminRpc('admin_restore_group', {
      p_kind: kind,
      p_id: id,
      p_after: after,
    });
    total = sum(total, batch);
    after = batch.next;
  }
  return total;
}

function titleOf({ restored, categories }: Restored, kind?: TrashGroup['kind']) {
  const tools = plural(restored, 'tool');
  if (kind === 'category' && categories)
    return `${categories > 1 ? `${categories} categories` : 'Category'} restored with ${tools}`;
  if (kind === 'import' && (restored || categories)) return `Import restored with ${tools}`;
  if (restored > 0) return `${tools} restored`;
  return kind === 'category'
    ? 'No longer in the trash, or another category has its name'
    : 'No longer in the trash';
}

function describe(result: Restored, kind?: TrashGroup['kind']): Toast {
  const { restored, kept, categories } = result;
  const title = titleOf(result, kind);
  if (kept.length === 0) return { title };
  const description =
    kept.length === 1
      ? `${kept[0]} stays in the trash: another tool has its address now.`
      : `${plural(kept.length, 'tool')} stay in the trash: other tools have their addresses now.`;
  return restored || categories
    ? { title, description }
    : { title: 'Not restored', description, destructive: true };
}

/** Takes tool ids. */
export const useRestoreTools = () =>
  useAdminMutation({
    mutationFn: restoreTools,
    success: (result) => describe(result),
    failure: 'Could not restore',
  });

export const useRestoreGroup = () =>
  useAdminMutation({
    mutationFn: restoreGroup,
    success: (result, { kind }) => describe(result, kind),
    failure: 'Could not restore',
  });

/** Takes the ids of merged categories. The last merge is undone first. */
export const useUndoMerges = () =>
  useAdminMutation({
    async mutationFn(ids: number[]) {
      let total = NOTHING;
      for (const id of ids.toReversed()) total = sum(total, await restoreGroup({ kind: 'category', id }));
      return total;
    },
    success: (result) => describe(result, 'category'),
    failure: 'Could not restore',
  });
