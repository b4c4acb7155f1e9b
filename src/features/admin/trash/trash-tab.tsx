import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { DataTable, type Column, ACTIONS } from '#components/admin/data-table.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import { Pagination } from '#components/pagination.tsx';
import { TRASH_DAYS } from '#config/limits.ts';
import { trashQuery, type TrashLine, usePurge } from '#data/trash/trash.ts';
import { formatDate, plural, formatMoment } from '#lib/format.ts';
import { useListView } from '#lib/use-list-view.ts';
import { DAY_MS } from '#lib/utc-day.ts';
import { LineActions, LineName } from './trash-line.tsx';

const keptUntil = ({ deleted_at }: TrashLine) =>
  formatDate(new Date(Date.parse(deleted_at) + TRASH_DAYS * DAY_MS).toISOString());

function describeLoss(target: TrashLine | 'all') {
  if (target === 'all') return 'Everything in the trash';
  const { kind, name, tool_count } = target;
  const isNamedInFull = kind === 'tool' || kind === 'selection' || tool_count === 0;
  return isNamedInFull ? name : `${name}, with ${plural(tool_count, 'tool')},`;
}

export function TrashTab() {
  const { view, update, searchBox } = useListView({});
  const { search, page } = view;
  const [doomed, setDoomed] = useState<TrashLine | 'all'>();
  const query = useQuery(trashQuery(search, page));
  const purge = usePurge();
  const pageCount = Math.max(1, query.data?.page_count ?? 0);
  if (query.data && page > pageCount) update({ page: pageCount });

  const columns: Column<TrashLine>[] = [
    { header: 'Name', cell: (line) => <LineName line={line} /> },
    { header: 'Deleted', className: 'text-muted md:w-48', cell: (line) => formatMoment(line.deleted_at) },
    { header: 'Kept until', className: 'text-muted md:w-32', cell: keptUntil },
    {
      ...ACTIONS,
      className: 'md:w-64',
      cell: (line) => <LineActions line={line} onPurge={() => setDoomed(line)} />,
    },
  ];

  return (
    <AdminSection
      title="Trash"
      description={`Deleted tools and categories stay here for ${TRASH_DAYS} days, and come back with their ratings and figures.`}
      actions={
        <Button
          className="btn-danger btn-sm"
          disabled={!query.data?.total || search !== ''}
          onClick={() => setDoomed('all')}
        >
          Empty trash
        </Button>
      }
    >
      <input
        {...searchBox}
        aria-label="Search the trash"
        placeholder="Search by name or address"
        className="field max-w-sm"
      />
      <DataTable
        label="Trash"
        columns={columns}
        rows={query.data?.lines}
        rowKey={({ kind, id }) => `${kind} ${id}`}
        query={query}
        errorTitle="Could not load the trash"
        empty={search ? 'Nothing in the trash matches.' : 'The trash is empty.'}
      />
      <Pagination page={page} pageCount={pageCount} onChange={(next) => update({ page: next })} />
      {doomed && (
        <ConfirmDialog
          title="Delete for good?"
          description={`${describeLoss(doomed)} will be gone. This cannot be undone.`}
          confirmLabel="Delete for good"
          onConfirm={() => purge.mutateAsync(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </AdminSection>
  );
}
