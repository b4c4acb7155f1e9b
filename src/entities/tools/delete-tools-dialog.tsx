import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { TRASH_DAYS } from '#config/limits.ts';
import { useDeleteTools } from '#data/tools/change-tools.ts';
import { plural } from '#lib/format.ts';
import { useBookingWarning } from '../sponsors/use-booking-warning.tsx';
import { BatchProgress } from './batch-progress.tsx';

interface DeleteToolsDialogProps {
  ids: number[];
  /** Of a single tool. */
  name?: string;
  onDone?: () => void;
  onClose: () => void;
}

export function DeleteToolsDialog({ ids, name, onDone, onClose }: DeleteToolsDialogProps) {
  const deletion = useDeleteTools();
  const booked = useBookingWarning(({ tool_id }) => ids.includes(tool_id));
  return (
    <ConfirmDialog
      title={`Delete ${name ?? plural(ids.length, 'tool')}?`}
      description={`Deleted tools leave the site at once. You can restore them from the trash for ${TRASH_DAYS} days.`}
      confirmLabel="Delete"
      onConfirm={() => booked.afterWarning(() => deletion.mutateAsync(ids).then(onDone))}
      onClose={onClose}
    >
      {booked.warning}
      <BatchProgress />
    </ConfirmDialog>
  );
}
