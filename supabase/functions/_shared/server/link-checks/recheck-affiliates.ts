import { LINK_BATCH_SIZE } from '../../domain/link-health.ts';
import type { Dependencies } from '../dependencies.ts';
import { checkAffiliate } from '../live-checks/check-affiliate.ts';

/** Gives one batch of affiliate addresses that are due a new verdict. Returns how many. */
export async function recheckAffiliateLinks(dependencies: Dependencies) {
  const { rpc } = dependencies;
  const due = await rpc<{ tool_id: number; url: string }[]>('take_due_affiliate_links', {
    p_limit: LINK_BATCH_SIZE,
  });
  await Promise.all(
    due.map(async ({ tool_id, url }) => {
      const result = await checkAffiliate(url, dependencies);
      await rpc('store_affiliate_check', { p_tool_id: tool_id, p_url: url, p_check: result });
    }),
  );
  return due.length;
}
