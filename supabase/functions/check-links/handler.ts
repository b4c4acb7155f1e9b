import * as v from 'valibot';
import { LINK_BATCH_SIZE } from '../_shared/domain/link-health.ts';
import { MAX_ID } from '../_shared/domain/max-id.ts';
import { RowId } from '../_shared/domain/row-id.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { postHandler, readJson } from '../_shared/server/http.ts';
import { requireAdmin } from '../_shared/server/require-admin.ts';
import { checkLinks } from '../_shared/server/link-checks/check-links.ts';

const between = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const Body = v.union(
  [
    v.strictObject({
      ids: v.pipe(v.array(RowId), v.minLength(1), v.maxLength(LINK_BATCH_SIZE)),
    }),
    v.strictObject({
      after: v.optional(between(0, MAX_ID)),
      limit: v.optional(between(1, LINK_BATCH_SIZE)),
    }),
  ],
  `Send up to ${LINK_BATCH_SIZE} ids, or else a limit and the id to start after.`,
);

export function createHandler(dependencies: Dependencies) {
  return postHandler(async (request) => {
    await requireAdmin(request, dependencies);
    return { results: await checkLinks(await readJson(request, Body), dependencies) };
  });
}
