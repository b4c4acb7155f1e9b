import { LINK_BATCH_SIZE, type LinkRequest, type LinkResult } from '../../domain/link-health.ts';
import type { Dependencies } from '../dependencies.ts';
import { HttpError } from '../http.ts';
import { canReachControl } from '../live-checks/blame.ts';
import { checkTool } from '../live-checks/check-tool.ts';
import { guardedFetch } from '../net/guarded-fetch.ts';
import { judgeVisit } from './judge-visit.ts';
import { isDomainMarket } from '../pages/parking.ts';
import type { Link, Sighting } from './sighting.ts';

const MAX_PAGE_BYTES = 256 * 1024;
const OUR_TROUBLE: Sighting = { outcome: 'unknown', detail: "This server's own connection is unreliable." };

/** Visits one batch of tools, stores what it saw, and renews their safety verdicts. */
export async function checkLinks(request: LinkRequest, dependencies: Dependencies): Promise<LinkResult[]> {
  const { network, rpc } = dependencies;
  const links = await rpc<Link[]>('get_links_to_check', {
    p_limit: request.limit ?? LINK_BATCH_SIZE,
    p_ids: request.ids,
    p_after: request.after,
  });
  const options = { network, maxBytes: MAX_PAGE_BYTES, shouldFollow: (to: URL) => !isDomainMarket(to) };
  const visits = await Promise.all(
    links.map(async (link) => ({ link, visit: await guardedFetch(link.url, options) })),
  );

  if (visits.some(({ visit }) => !visit.ok && visit.kind === 'offline')) {
    throw new HttpError(503, 'offline', 'This server is in offline mode, so no link was checked.');
  }
  // A silent site is blamed only if one that is known to work does answer.
  const isConnected = visits.every(({ visit }) => visit.ok) || (await canReachControl(network));
  if (!isConnected && visits.every(({ visit }) => visit.chain.length === 0)) {
    throw new HttpError(503, 'no_network', 'This server cannot reach the internet, so no link was checked.');
  }

  return Promise.all(
    visits.map(({ link, visit }) =>
      record(link, visit.ok || isConnected ? judgeVisit(link, visit) : OUR_TROUBLE, dependencies),
    ),
  );
}

async function record(
  { id, name, url }: Link,
  sighting: Sighting,
  dependencies: Dependencies,
): Promise<LinkResult> {
  try {
    const stored = await dependencies.rpc<Pick<LinkResult, 'state' | 'takeover'>>('store_link_check', {
      p_tool_id: id,
      p_url: url,
      p_sighting: sighting,
    });
    const { verdict } = await checkTool(id, 'bulk', dependencies);
    return { id, name, url, ...stored, detail: sighting.detail, verdict };
  } catch (error) {
    const hasChanged = error instanceof HttpError && ['PT404', 'PT409'].includes(error.code);
    if (!hasChanged) throw error;
    return { id, name, url, state: 'unknown', takeover: false, detail: error.message, verdict: null };
  }
}
