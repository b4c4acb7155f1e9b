import { queryOptions } from '@tanstack/react-query';
import { DASHBOARD } from '#config/admin.ts';
import { adminPageQuery } from '../admin/admin-query.ts';
import { adminRpc } from '../admin/client.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import type { Tables } from '../database.types.ts';
import type { KnownTool } from '../tools/find-listed-tool.ts';

export interface Submission extends Pick<
  Tables<'tool_submissions'>,
  'id' | 'name' | 'url' | 'description' | 'created_at'
> {
  /** The tool that already has this address. */
  listed_as: KnownTool | null;
  /** One from before there were such links has none. */
  has_status_link: boolean;
  emails: string[];
}

export const submissionsQuery = (page: number) =>
  queryOptions({
    ...adminPageQuery<{ submissions: Submission[] }>('admin_list_submissions', { p_page: page }),
    refetchInterval: DASHBOARD.heartbeatMs,
  });

export const submissionCountQuery = queryOptions({ ...submissionsQuery(1), select: ({ total }) => total });

export const useRejectSubmission = () =>
  useAdminMutation({
    mutationFn: ({ id, reason }: Submission & { reason: string }) =>
      adminRpc('admin_reject_submission', { p_id: id, p_reason: reason }),
    success: (_, { name }) => ({ title: 'Submission Rejected', description: `${name} has been removed.` }),
    failure: 'Error rejecting submission',
  });
