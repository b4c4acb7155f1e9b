import type { Column } from '#components/admin/data-table.tsx';
import { StatusBadge } from '#components/admin/status-badge.tsx';
import { ValueChange } from '#components/admin/value-change.tsx';
import { fieldLabel, showValue } from '#formats/import/plan/describe-change.ts';
import { categoriesOf } from '#formats/import/plan/file-row.ts';
import type { ToolUpdate } from '#formats/import/plan/types.ts';
import type { ImportedTool, Place, RefusedRow } from '#formats/import/types.ts';

const LINE: Column<Place> = {
  header: 'Line',
  align: 'right',
  className: 'text-muted wrap-anywhere md:w-28',
  cell: ({ line, sheet, file }) => [file, sheet, line].filter(Boolean).join(', '),
};

const nameCell = ({ name, url, is_draft }: Pick<ImportedTool, 'name' | 'url' | 'is_draft'>) => (
  <>
    <p className="flex items-center gap-2">
      <span className="line-clamp-1 font-medium break-all">{name}</span>
      {is_draft && <StatusBadge>Draft</StatusBadge>}
    </p>
    <p className="line-clamp-1 text-xs break-all text-muted">{url}</p>
  </>
);

const notesOf = ({ notes }: ImportedTool) =>
  notes.length > 0 && <p className="text-warn">{notes.join(' ')}</p>;

export const TOOL_COLUMNS: Column<ImportedTool>[] = [
  { header: 'Tool', className: 'md:w-1/3', cell: nameCell },
  {
    header: 'Description',
    wide: true,
    className: 'text-xs wrap-anywhere',
    cell: (tool) => (
      <>
        <p className="line-clamp-2 text-muted">{tool.description || '—'}</p>
        {notesOf(tool)}
      </>
    ),
  },
  {
    header: 'Category',
    className: 'wrap-anywhere md:w-40',
    cell: (tool) => categoriesOf(tool).join(', ') || '—',
  },
  LINE,
];

export const UPDATE_COLUMNS: Column<ToolUpdate>[] = [
  { header: 'Tool', className: 'md:w-1/3', cell: ({ listed }) => nameCell(listed) },
  {
    header: 'Changes',
    wide: true,
    className: 'text-xs wrap-anywhere',
    cell: ({ tool, changes }) => (
      <>
        {changes.map(({ field, from, to }) => (
          <ValueChange key={field} label={fieldLabel(field)} from={showValue(from)} to={showValue(to)} />
        ))}
        {notesOf(tool)}
      </>
    ),
  },
  { ...LINE, cell: ({ tool }) => LINE.cell(tool) },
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
