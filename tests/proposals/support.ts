import { beforeEach } from 'vitest';
import { call, kit, post, useToolEditing, web } from '../support/tool-editing.ts';

export function useSiteReading() {
  useToolEditing();
  beforeEach(async () => {
    await kit.sql('delete from tools');
    web.requests.splice(0);
  });
}

/** As an import leaves a bare address. */
export function addBare(host, site, fields = {}) {
  if (site) web.site(host, site);
  return kit.addTool({ name: host, url: `https://${host}/`, description: '', is_draft: true, ...fields });
}

/** One batch, whether the sites are due or not. */
export async function readAll() {
  await call('admin_queue_sites', { p_which: 'all' });
  const { status, body } = await post('read-sites', {});
  if (status !== 200) throw new Error(body.message);
  return body.results;
}

/** A tool's open proposals, by subject. */
export async function proposalsOf({ id }) {
  const { tools } = await call('admin_list_proposals');
  const proposals = tools.find((tool) => tool.id === id)?.proposals ?? [];
  return Object.fromEntries(proposals.map((each) => [each.subject, each]));
}

export const acceptAll = async () =>
  call('admin_accept_proposals', { p_ids: await call('admin_find_proposal_ids') });
