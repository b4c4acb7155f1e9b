import * as v from 'valibot';
import { alreadyListed, IMPORT_BATCH, type ImportOutcome } from '../_shared/domain/import-batch.ts';
import { RowId } from '../_shared/domain/row-id.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { postHandler, readJson } from '../_shared/server/http.ts';
import { requireAdmin } from '../_shared/server/require-admin.ts';
import { judgeTool, judgeUpdate } from './judge-tool.ts';

const Update = v.object({ id: RowId, version: v.pipe(v.string(), v.hexadecimal()), values: v.unknown() });

const Batch = v.object({
  importId: RowId,
  tools: v.pipe(
    v.array(v.unknown()),
    v.maxLength(IMPORT_BATCH.tools, `A batch has at most ${IMPORT_BATCH.tools} tools.`),
  ),
  updates: v.pipe(
    v.optional(v.array(Update), []),
    v.maxLength(IMPORT_BATCH.updates, `A batch has at most ${IMPORT_BATCH.updates} updates.`),
    v.check((all) => new Set(all.map(({ id }) => id)).size === all.length, 'A batch updates each tool once.'),
  ),
  /** An earlier attempt at this batch got no answer, so what that added is reported as added. */
  isRetry: v.optional(v.boolean(), false),
});
type Batch = v.InferOutput<typeof Batch>;

async function add(dependencies: Dependencies, { importId, tools, isRetry }: Batch) {
  const judged = tools.map(judgeTool);
  const listedAs = await dependencies.rpc<(string | null)[]>('store_imported_tools', {
    p_import_id: importId,
    p_tools: judged.flatMap(({ row }) => row ?? []),
    p_is_retry: isRetry,
  });
  return judged.map(({ reason }): ImportOutcome => {
    if (reason !== undefined) return { status: 'skipped', reason };
    const name = listedAs.shift();
    return name ? { status: 'duplicate', reason: alreadyListed(name) } : { status: 'added' };
  });
}

async function update(dependencies: Dependencies, { importId, updates }: Batch) {
  const judged = updates.map(judgeUpdate);
  const reasons = await dependencies.rpc<(string | null)[]>('store_import_updates', {
    p_import_id: importId,
    p_updates: judged.flatMap(({ row }) => row ?? []),
  });
  return judged.map((each): ImportOutcome => {
    const reason = each.reason ?? reasons.shift();
    return reason ? { status: 'skipped', reason } : { status: 'updated' };
  });
}

export function createHandler(dependencies: Dependencies) {
  return postHandler(async (request) => {
    await requireAdmin(request, dependencies);
    const batch = await readJson(request, Batch, IMPORT_BATCH.bytes);
    const added = await add(dependencies, batch);
    const updated = batch.updates.length > 0 ? await update(dependencies, batch) : [];
    return { ok: true, outcomes: [...added, ...updated] };
  });
}
