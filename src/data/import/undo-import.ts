import type { OnProgress } from '#lib/batches.ts';
import type { AdminRest } from '../admin/client.ts';
import { unwrap } from '../api-error.ts';
import type { Tables } from '../database.types.ts';

export interface PastImport extends Omit<Tables<'imports'>, 'tool_count'> {
  /** How many of the tools that it added are in the directory now. */
  live_count: number;
  /** How many of its updates an undo would look at. */
  live_update_count: number;
}

export interface Undone {
  /** Added tools that went to the trash. */
  moved: number;
  /** Updated tools that got earlier values back. */
  reverted: number;
  /** What stays as it is, since it was edited after the import or its earlier value cannot come back. */
  kept: { name: string; fields: string[] }[];
}

export const listImports = (rest: AdminRest) => unwrap<PastImport[]>(rest.rpc('admin_list_imports'));

export const canUndo = (past: PastImport) => past.live_count + past.live_update_count > 0;

export async function undoImport(rest: AdminRest, id: number, onProgress?: OnProgress): Promise<Undone> {
  const undone: Undone = { moved: 0, reverted: 0, kept: [] };
  for (let done = 0; ;) {
    const batch = await unwrap<Undone & { visited: number; remaining: number }>(
      rest.rpc('admin_undo_import', { p_id: id }),
    );
    undone.moved += batch.moved;
    undone.reverted += batch.reverted;
    undone.kept.push(...batch.kept);
    done += batch.moved + batch.visited;
    onProgress?.({ step: 'Undoing', done, total: done + batch.remaining });
    if (batch.remaining === 0) return undone;
  }
}
