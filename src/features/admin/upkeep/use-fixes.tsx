import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useDecide } from '#data/proposals/decisions.ts';
import { useReadSite } from '#data/proposals/use-site-reading.ts';
import { useOverrideScan } from '#data/safety/scan-tool.ts';
import { openBookingsQuery } from '#data/sponsors/sponsorships.ts';
import { useDeleteTools } from '#data/tools/change-tools.ts';
import { type AttentionItem, useDismiss } from '#data/upkeep/attention.ts';
import { useDecideBurst } from '#data/upkeep/bursts.ts';
import { useCheckLinks, useFollowMove } from '#data/upkeep/fixes.ts';
import { DiscontinueDialog } from '#entities/upkeep/discontinue-dialog.tsx';
import { MergeToolsDialog } from '#entities/upkeep/merge-tools-dialog.tsx';
import { ToolFormDialog } from '#entities/tool-form/tool-form-dialog.tsx';
import { DeleteToolsDialog } from '#entities/tools/delete-tools-dialog.tsx';
import { toast } from '#lib/toast.ts';
import type { Fix } from './kinds.ts';

/** The dialog lives outside the rows, which a fix removes. */
export function useFixes() {
  const [dialog, setDialog] = useState<ReactNode>();
  const close = () => setDialog(undefined);
  const queryClient = useQueryClient();
  const follow = useFollowMove();
  const decide = useDecide();
  const read = useReadSite();
  const override = useOverrideScan();
  const check = useCheckLinks();
  const remove = useDeleteTools();
  const count = useDecideBurst('count');
  const discard = useDecideBurst('discard');
  const dismiss = useDismiss();

  const fixes: Record<Fix, (item: AttentionItem) => unknown> = {
    async follow({ tool, moved_to: url }) {
      if (!url || (await follow.mutateAsync({ tool, url }))) return;
      setDialog(<ToolFormDialog toolId={tool.id} prefill={{ url }} onClose={close} />);
    },
    async accept({ tool, facts }) {
      const ids = facts?.flatMap(({ proposal }) => proposal?.id ?? []) ?? [];
      const accepted = await decide.mutateAsync({
        action: 'accept',
        ids,
        about: `the change to ${tool.name}`,
      });
      if (accepted.length === 0) return;
      toast({
        title: 'Tool updated',
        description: tool.name,
        action: { label: 'Undo', run: () => void decide.undoLast() },
      });
    },
    merge: ({ tool, other }) =>
      setDialog(<MergeToolsDialog ids={[tool.id, ...(other ? [other.id] : [])]} onClose={close} />),
    read: ({ tool }) => read.mutateAsync(tool),
    override: ({ tool }) => override.mutateAsync(tool),
    check: ({ tool }) => check.mutateAsync({ ids: [tool.id] }),
    discontinue: ({ tool, other }) =>
      setDialog(<DiscontinueDialog tool={tool} suggested={other ? [other] : []} onClose={close} />),
    edit: ({ tool }) => setDialog(<ToolFormDialog toolId={tool.id} onClose={close} />),
    async delete({ tool }) {
      const bookings = await queryClient.fetchQuery(openBookingsQuery).catch(() => undefined);
      if (bookings?.every(({ tool_id }) => tool_id !== tool.id)) await remove.mutateAsync([tool.id]);
      else setDialog(<DeleteToolsDialog ids={[tool.id]} name={tool.name} onClose={close} />);
    },
    count: (item) => count.mutateAsync(item),
    discard: (item) => discard.mutateAsync(item),
    dismiss: (item) => dismiss.mutateAsync(item),
  };

  return {
    dialog,
    mergeAll: () => setDialog(<MergeToolsDialog onClose={close} />),
    apply: (fix: Fix, item: AttentionItem) => fixes[fix](item),
  };
}
