import type { Column } from '#components/admin/data-table.tsx';
import { CategoryIcon } from '#components/category-icon.tsx';
import type { AdminCategory } from '#data/categories/categories.ts';
import { formatDate, formatNumber } from '#lib/format.ts';

export const CATEGORY_COLUMNS: Column<AdminCategory>[] = [
  {
    header: 'Name',
    className: 'font-medium wrap-anywhere',
    cell: ({ name, path, sort_order }) => (
      <>
        <span className="font-normal text-muted">{path.slice(0, -name.length)}</span>
        {name}
        {sort_order && <span className="chip ml-2 font-normal">Position {sort_order}</span>}
      </>
    ),
  },
  {
    header: 'Icon',
    cell: ({ icon }) => (
      <span className="flex items-center gap-2 text-muted">
        <CategoryIcon name={icon} size={18} />
        {icon ?? 'Default'}
      </span>
    ),
  },
  { header: 'Tools', align: 'right', cell: (row) => formatNumber(row.tool_count) },
  {
    header: 'Created',
    align: 'right',
    className: 'whitespace-nowrap text-muted',
    cell: (row) => formatDate(row.created_at),
  },
];
