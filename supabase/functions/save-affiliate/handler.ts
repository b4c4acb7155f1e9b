import * as v from 'valibot';
import { RowId } from '../_shared/domain/row-id.ts';
import { normalizeUrl } from '../_shared/domain/safety/normalize-url.ts';
import { storable } from '../_shared/domain/storable-text.ts';
import { TOOL_LIMITS } from '../_shared/domain/tool-fields.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { HttpError, postHandler, readJson } from '../_shared/server/http.ts';
import { checkAffiliate } from '../_shared/server/live-checks/check-affiliate.ts';
import { requireAdmin } from '../_shared/server/require-admin.ts';

const Body = v.object({
  toolId: RowId,
  // Not cleaned as a tool's address is, since its referral parameters are its purpose.
  url: v.pipe(v.string(), storable, v.transform(normalizeUrl), v.maxLength(TOOL_LIMITS.url)),
});

export function createHandler(dependencies: Dependencies) {
  return postHandler(async (request) => {
    await requireAdmin(request, dependencies);
    const { toolId, url } = await readJson(request, Body);
    const result = await checkAffiliate(url, dependencies);
    const check = { p_tool_id: toolId, p_url: url, p_check: result };

    if (result.verdict === 'unsafe') {
      // It may be the stored address, checked again.
      await dependencies.rpc('store_affiliate_check', check);
      throw new HttpError(422, 'unsafe_url', `This address failed the safety check. ${result.details[0]}`);
    }
    return { verdict: result.verdict, inUse: await dependencies.rpc<boolean>('store_affiliate_link', check) };
  });
}
