import * as v from 'valibot';
import { SITE_BATCH_SIZE } from '../_shared/domain/site-reading.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { postHandler, readJson } from '../_shared/server/http.ts';
import { requireAdmin } from '../_shared/server/require-admin.ts';
import { readSites } from '../_shared/server/site-reading/read-sites.ts';

const Body = v.strictObject({
  limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(SITE_BATCH_SIZE))),
});

export function createHandler(dependencies: Dependencies) {
  return postHandler(async (request) => {
    await requireAdmin(request, dependencies);
    const { limit } = await readJson(request, Body);
    return { results: await readSites(dependencies, limit) };
  });
}
