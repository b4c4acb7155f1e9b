import type { Verdict } from '#domain/safety/safety.ts';
import { adminPageQuery } from '../admin/admin-query.ts';
import { adminFunction, adminRpc } from '../admin/client.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import type { NamedTool } from '../tools/types.ts';

/** `id` and `name` are the tool's. */
export interface AffiliateLink extends NamedTool {
  url: string;
  verdict: Verdict;
  reason: string;
  checked_at: string | null;
  is_tool_verified: boolean;
  in_use: boolean;
}

export const affiliateLinksQuery = (page: number) =>
  adminPageQuery<{ links: AffiliateLink[] }>('admin_list_affiliate_links', { p_page: page });

export const useSaveAffiliateLink = () =>
  useAdminMutation({
    mutationFn: (link: { toolId: number; url: string }) =>
      adminFunction<{ inUse: boolean }>('save-affiliate', link),
    success: ({ inUse }) => ({
      title: 'Affiliate link saved',
      description: inUse
        ? 'Visitors now go through it.'
        : 'Visitors go to the tool’s own address until both addresses are verified.',
    }),
    failure: 'Could not save the affiliate link',
  });

export const useRemoveAffiliateLink = () =>
  useAdminMutation({
    mutationFn: ({ id }: NamedTool) => adminRpc('admin_remove_affiliate_link', { p_tool_id: id }),
    success: (_, { name }) => ({ title: 'Affiliate link removed', description: name }),
    failure: 'Could not remove the affiliate link',
  });
