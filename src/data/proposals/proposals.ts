import { queryOptions } from '@tanstack/react-query';
import { DASHBOARD } from '#config/admin.ts';
import { formatNumber, plural } from '#lib/format.ts';
import { adminPageQuery, adminQuery } from '../admin/admin-query.ts';
import { adminRpc } from '../admin/client.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import type { ProposalList, Shown } from './types.ts';

/** How far the catalogue is from complete. */
export interface Enrichment {
  /** Sites that are due, and sites that could not be read. */
  waiting: number;
  unread: number;
  model_problem: string | null;
  uncategorized: number;
  listed_uncategorized: number;
  listed_undescribed: number;
  drafts: number;
  /** Drafts that have a description and a category. */
  ready_ids: number[];
}

export interface UnreadSite {
  id: number;
  name: string;
  url: string;
  problem: string;
  read_at: string;
}

/** Corrections arrive while the owner is on another tab. */
export const proposalCountQuery = queryOptions({
  ...adminQuery<number>('admin_count_proposals'),
  refetchInterval: DASHBOARD.heartbeatMs,
});
export const enrichmentQuery = adminQuery<Enrichment>('admin_get_enrichment');

export const proposalsQuery = (show: Shown, page: number) =>
  adminPageQuery<ProposalList>('admin_list_proposals', { p_show: show, p_page: page });

export const unreadSitesQuery = (page: number) =>
  adminPageQuery<{ sites: UnreadSite[] }>('admin_list_unread_sites', { p_page: page });

async function proposeCategories(onProgress: (seen: number) => void) {
  let [seen, proposed] = [0, 0];
  for (let after: number | null = 0; after !== null;) {
    const batch: { seen: number; proposed: number; next: number | null } = await adminRpc(
      'admin_propose_categories',
      { p_after: after },
    );
    seen += batch.seen;
    proposed += batch.proposed;
    after = batch.next;
    onProgress(seen);
  }
  return { seen, proposed };
}

export const useProposeCategories = (onProgress: (seen: number) => void) =>
  useAdminMutation({
    mutationFn: () => proposeCategories(onProgress),
    success: ({ seen, proposed }) => ({
      title: `Categories suggested for ${formatNumber(proposed)} of ${plural(seen, 'tool')}`,
      description:
        proposed < seen
          ? 'A suggestion needs a description. File a few of the others under Category, and suggest again.'
          : undefined,
    }),
    failure: 'Could not suggest categories',
  });
