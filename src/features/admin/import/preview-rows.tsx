import { useMemo, useState } from 'react';
import type { Column } from '#components/admin/data-table.tsx';
import { PagedTable } from '#components/admin/paged-table.tsx';
import { Button } from '#components/button.tsx';
import { formatNumber } from '#lib/format.ts';
import type { ImportedTool, Place } from '#formats/import/types.ts';
import type { Preview, RefusedRow } from './use-preview.ts';

const LINE: Column<Place> = {
  header: 'Line',
  align: 'right',
  className: 'text-muted wrap-anywhere md:w-28',
  cell: ({ line, sheet, file }) => [file, sheet, line].filter(Boolean).join(', '),
};

const TOOL_COLUMNS: Column<ImportedTool>[] = [
  {
    header: 'Tool',
    className: 'md:w-1/3',
    cell: ({ name, url }) => (
      <>
        <p className="line-clamp-1 font-medium break-all">{name}</p>
        <p className="line-clamp-1 text-xs break-all text-muted">{url}</p>
      </>
    ),
  },
  {
    header: 'Description',
    wide: true,
    className: 'text-xs wrap-anywhere',
    cell: ({ description, notes }) => (
      <>
        <p className="line-clamp-2 text-muted">{description || '—'}</p>
        {notes.length > 0 && <p className="text-warn">{notes.join(' ')}</p>}
      </>
    ),
  },
  { header: 'Category', className: 'wrap-anywhere md:w-40', cell: ({ category }) => category ?? '—' },
  LINE,
];

export const REFUSED_COLUMNS: Column<RefusedRow>[] = [
  {
    header: 'Row',
    className: 'wrap-anywhere md:w-1/2',
    cell: ({ text }) => <p className="line-clamp-2">{text}</p>,
  },
  { header: 'Reason', wide: true, className: 'wrap-anywhere', cell: ({ reason }) => reason },
  LINE,
];

export function PreviewRows({
  newTools,
  duplicates,
  skipped,
}: Pick<Preview, 'newTools' | 'duplicates' | 'skipped'>) {
  const noted = useMemo(() => newTools.filter(({ notes }) => notes.length > 0), [newTools]);
  const views = { New: newTools, 'With notes': noted, Duplicate: duplicates, Skipped: skipped };
  const [view, setView] = useState<keyof typeof views>('New');
  const table = { label: `${view} rows`, empty: 'No rows.', inDialog: true };

  return (
    <div className="space-y-3">
      <div role="group" aria-label="Rows to show" className="flex flex-wrap gap-2">
        {(['New', 'With notes', 'Duplicate', 'Skipped'] as const).map((name) => (
          <Button
            key={name}
            hidden={name === 'With notes' && noted.length === 0}
            aria-pressed={name === view}
            className="btn-sm aria-pressed:border-accent aria-pressed:bg-accent/15"
            onClick={() => setView(name)}
          >
            {name} <span className="text-muted tabular-nums">{formatNumber(views[name].length)}</span>
          </Button>
        ))}
      </div>
      {view === 'New' || view === 'With notes' ? (
        <PagedTable key={view} {...table} columns={TOOL_COLUMNS} rows={views[view]} />
      ) : (
        <PagedTable key={view} {...table} columns={REFUSED_COLUMNS} rows={views[view]} />
      )}
    </div>
  );
}
