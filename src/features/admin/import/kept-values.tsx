import type { Column } from '#components/admin/data-table.tsx';
import { PagedTable } from '#components/admin/paged-table.tsx';
import type { Undone } from '#data/import/undo-import.ts';
import { fieldLabel } from '#formats/import/plan/describe-change.ts';

const COLUMNS: Column<Undone['kept'][number]>[] = [
  { header: 'Tool', className: 'font-medium wrap-anywhere', cell: ({ name }) => name },
  { header: 'Left alone', wide: true, cell: ({ fields }) => fields.map(fieldLabel).join(', ') },
];

export function KeptValues({ kept }: Pick<Undone, 'kept'>) {
  return (
    <>
      <p role="status" className="text-sm text-warn">
        The undo left these alone: they were edited after the import, or the earlier category or address is no
        longer available.
      </p>
      <PagedTable inDialog label="Values left alone" columns={COLUMNS} rows={kept} empty="" />
    </>
  );
}
