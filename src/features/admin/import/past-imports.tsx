import { useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import type { Column } from '#components/admin/data-table.tsx';
import { JobProgress } from '#components/admin/job-progress.tsx';
import { PagedTable } from '#components/admin/paged-table.tsx';
import { StatusBadge } from '#components/admin/status-badge.tsx';
import { Button } from '#components/button.tsx';
import { LoadError } from '#components/load-error.tsx';
import { TRASH_DAYS } from '#config/limits.ts';
import { importsQuery, useUndoImport } from '#data/import/admin-imports.ts';
import { canUndo, type PastImport, type Undone } from '#data/import/undo-import.ts';
import { useBookingWarning } from '#entities/sponsors/use-booking-warning.tsx';
import type { Progress } from '#lib/batches.ts';
import { formatNumber, plural, formatMoment } from '#lib/format.ts';
import { KeptValues } from './kept-values.tsx';

function FileName(past: PastImport) {
  const { file_name, finished_at, undone_at } = past;
  return (
    <p className="flex flex-wrap items-center gap-x-2 font-medium wrap-anywhere">
      {file_name}
      {undone_at && !canUndo(past) && <StatusBadge>Undone</StatusBadge>}
      {!undone_at && !finished_at && <StatusBadge tone="warn">Unfinished</StatusBadge>}
    </p>
  );
}

function effectOf({ file_name, live_count, live_update_count }: PastImport) {
  const sentences = [
    live_update_count > 0 &&
      `${plural(live_update_count, 'tool')} will get back what ${file_name} changed. A field that was edited since stays as it is.`,
    live_count > 0 &&
      `${plural(live_count, 'tool')} from ${file_name} will wait in the trash for ${TRASH_DAYS} days, with any category that the import made and that is left empty.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

interface UndoDialogProps {
  past: PastImport;
  onUndone: (undone: Undone) => void;
  onClose: () => void;
}

function UndoDialog({ past, onUndone, onClose }: UndoDialogProps) {
  const total = past.live_count + past.live_update_count;
  const [progress, setProgress] = useState<Progress>({ step: 'Undoing', done: 0, total });
  const undo = useUndoImport(setProgress);
  const booked = useBookingWarning(({ import_id }) => import_id === past.id);
  return (
    <ConfirmDialog
      title="Undo this import?"
      description={effectOf(past)}
      confirmLabel="Undo import"
      onConfirm={() => booked.afterWarning(() => undo.mutateAsync(past.id).then(onUndone))}
      onClose={onClose}
    >
      {booked.warning}
      {undo.isPending && <JobProgress {...progress} />}
    </ConfirmDialog>
  );
}

export function PastImports() {
  const query = useQuery(importsQuery);
  const [chosen, setChosen] = useState<PastImport>();
  const [undone, setUndone] = useState<Undone>();
  const columns: Column<PastImport>[] = [
    { header: 'File', cell: (past) => <FileName {...past} /> },
    { header: 'When', className: 'md:w-48', cell: (past) => formatMoment(past.created_at) },
    { header: 'Added', align: 'right', cell: (past) => formatNumber(past.added_count) },
    { header: 'Updated', align: 'right', cell: (past) => formatNumber(past.updated_count) },
    {
      header: 'Undo',
      hideHeader: true,
      align: 'right',
      className: 'md:w-28',
      cell: (past) =>
        canUndo(past) && (
          <Button className="btn-sm" onClick={() => setChosen(past)}>
            <Undo2 size={14} /> Undo <span className="sr-only">{past.file_name}</span>
          </Button>
        ),
    },
  ];

  return (
    <div className="mt-6 space-y-3">
      <h3 className="text-sm font-semibold">Past imports</h3>
      {undone && undone.kept.length > 0 && <KeptValues kept={undone.kept} />}
      {query.error && (
        <LoadError title="Could not load past imports" error={query.error} retry={query.refetch} />
      )}
      {query.isPending && (
        <div role="status" aria-label="Loading past imports" className="skeleton h-24 bg-raised" />
      )}
      {query.isSuccess && (
        <PagedTable
          inDialog
          label="Past imports"
          columns={columns}
          rows={query.data}
          empty="Nothing has been imported yet."
        />
      )}
      {chosen && <UndoDialog past={chosen} onUndone={setUndone} onClose={() => setChosen(undefined)} />}
    </div>
  );
}
