import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { useDeleteTools } from '#data/tools/change-tools.ts';
import type { NamedTool } from '#data/tools/types.ts';
import { useBookingWarning } from '../sponsors/use-booking-warning.tsx';

export function DeleteToolDialog({ tool, onClose }: { tool: NamedTool; onClose: () => void }) {
  const deletion = useDeleteTools();
  const booked = useBookingWarning(({ tool_id }) => tool_id === tool.id);
  return (
    <ConfirmDialog
      title={`Delete ${tool.name}?`}
      description="It leaves the directory and goes to the trash."
      confirmLabel="Delete Tool"
      onConfirm={() => booked.afterWarning(() => deletion.mutateAsync([tool.id]))}
      onClose={onClose}
    >
      {booked.warning}
    </ConfirmDialog>
  );
}
