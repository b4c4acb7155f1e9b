import { queryOptions } from '@tanstack/react-query';
import type { ReportReason } from '#config/upkeep.ts';
import type { SubjectValues } from '#domain/site-reading.ts';
import type { SourcedFact } from '#domain/tool-fields.ts';
import { adminPageQuery } from '../admin/admin-query.ts';
import { adminRpc } from '../admin/client.ts';
import { adminKey } from '../admin/keys.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import type { Proposal } from '../proposals/types.ts';
import type { ToolSummary } from '../tools/types.ts';

export type AttentionKind =
  | 'takeover'
  | 'unsafe'
  | 'report'
  | 'burst'
  | 'unconfirmed'
  | 'dead'
  | 'parked'
  | 'moved'
  | 'duplicate';

export type ToolRef = Pick<ToolSummary, 'id' | 'name' | 'url'>;

/** What one network sent for a tool. Of the `total`, all but the `held` count already. */
export type Burst = { total: number; held: number } & (
  | { kind: 'rating'; average_rating: number }
  | { kind: 'visit'; clicks: number }
  | { kind: 'save' }
);

/** A fact whose quote has gone from its source, with what the site says now, if anything. */
export interface LostFact {
  fact: SourcedFact;
  value: SubjectValues[SourcedFact];
  source: { url: string; quote: string };
  proposal: Extract<Proposal, { subject: SourcedFact }> | null;
}

export interface AttentionItem {
  kind: AttentionKind;
  /** With the tool and the kind, it names the item. */
  subject: string;
  since: string | null;
  tool: ToolRef & { discontinued_at: string | null };
  /** The finding, or a report's note. */
  detail: string | null;
  reason: ReportReason | null;
  moved_to: string | null;
  /** The page's title before and after it became something else. */
  change: { from: string; to: string } | null;
  /** The tool that this one repeats, or that already has the address moved to. */
  other: ToolRef | null;
  burst: Burst | null;
  facts: LostFact[] | null;
}

interface AttentionList {
  counts: Partial<Record<AttentionKind, number>>;
  items: AttentionItem[];
}

export const attentionCountQuery = queryOptions({
  queryKey: adminKey('attention', 'count'),
  queryFn: ({ signal }) => adminRpc<number>('admin_count_attention', undefined, signal),
});

export const attentionQuery = (kind: AttentionKind | undefined, page: number) =>
  adminPageQuery<AttentionList>('admin_list_attention', { p_kind: kind, p_page: page });

const setDismissed = ({ tool, kind, subject }: AttentionItem, p_dismissed: boolean) =>
  adminRpc('admin_dismiss_attention', { p_tool_id: tool.id, p_kind: kind, p_subject: subject, p_dismissed });

export function useDismiss() {
  const undo = useAdminMutation({
    mutationFn: (item: AttentionItem) => setDismissed(item, false),
    failure: 'Could not bring it back',
  });
  return useAdminMutation({
    mutationFn: (item: AttentionItem) => setDismissed(item, true),
    success: (_, item) => ({
      title: 'Dismissed',
      description: `${item.tool.name} returns only if something new is found.`,
      action: { label: 'Undo', run: () => undo.mutate(item) },
    }),
    failure: 'Could not dismiss it',
  });
}
