import { queryOptions } from '@tanstack/react-query';
import { rpc } from '../rest-client.ts';
import type { NamedTool } from '../tools/types.ts';
import { openLink } from './private-link.ts';

export interface SubmissionStatus {
  /** `approved` is a draft. `unlisted` was approved, and has been hidden or deleted since. */
  state: 'waiting' | 'approved' | 'listed' | 'unlisted' | 'declined';
  name: string;
  url: string;
  reason: string | null;
  submitted_at: string;
  decided_at: string | null;
  /** The public listing, however it came about. */
  tool: NamedTool | null;
}

export const submissionStatusQuery = (token: string) =>
  queryOptions({
    queryKey: ['submission-status', token],
    queryFn: ({ signal }) =>
      openLink(token, () => rpc<SubmissionStatus>('get_submission_status', { p_token: token }, { signal })),
    staleTime: 0,
    refetchOnWindowFocus: true,
  });
