import { adminPageQuery } from '../admin/admin-query.ts';
import { adminRpc } from '../admin/client.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import type { NamedTool } from '../tools/types.ts';

export interface ListedClaim {
  id: number;
  tool: NamedTool;
  email: string;
  status: 'active' | 'revoked' | 'moved';
  claimed_at: string;
}

export const claimsQuery = (page: number) =>
  adminPageQuery<{ claims: ListedClaim[] }>('admin_list_claims', { p_page: page });

export const useRevokeClaim = () =>
  useAdminMutation({
    mutationFn: ({ id }: ListedClaim) => adminRpc('admin_revoke_claim', { p_id: id }),
    success: { title: 'Claim revoked' },
    failure: 'Could not revoke the claim',
  });

export const useForgetClaim = () =>
  useAdminMutation({
    mutationFn: ({ id }: ListedClaim) => adminRpc('admin_forget_claim', { p_id: id }),
    success: (_, { email }) => ({ title: 'Claim forgotten', description: `${email} may claim again.` }),
    failure: 'Could not forget the claim',
  });
