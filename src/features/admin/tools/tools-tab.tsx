import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { DataTable } from '#components/admin/data-table.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { Options } from '#components/options.tsx';
import { Pagination } from '#components/pagination.tsx';
import { ADMIN_PAGE_SIZE } from '#config/admin.ts';
import { type AdminTool, adminToolsQuery, type ToolTableView } from '#data/tools/admin-list-tools.ts';
import { BulkScanProgress } from '#entities/safety/bulk-scan-progress.tsx';
import { ToolFormDialog } from '#entities/tool-form/tool-form-dialog.tsx';
import { DeleteToolsDialog } from '#entities/tools/delete-tools-dialog.tsx';
import { plural } from '#lib/format.ts';
import { storedValue } from '#lib/stored-value.ts';
import { useListView } from '#lib/use-list-view.ts';
import { BulkBar } from './bulk-bar.tsx';
import { ActionsCell } from './tool-cells.tsx';
import { toolColumns } from './tool-columns.tsx';
import { ToolFilters } from './tool-filters.tsx';
import { useSelection } from './use-selection.ts';

const PAGE_SIZES = [10, 25, 50, 100];
const chosenPageSize = storedValue(
  'adminPageSize',
  (stored) => PAGE_SIZES.find((size) => size === stored) ?? ADMIN_PAGE_SIZE,
);

const START: Omit<ToolTableView, 'search' | 'page' | 'pageSize'> = {
  filter: 'all',
  category: '',
  status: '',
  missing: '',
  sort: { column: 'created_at', direction: 'desc' },
};

export function ToolsTab({ actions }: { actions: ReactNode }) {
  const { view, update, searchBox } = useListView({ ...START, pageSize: chosenPageSize.get() });
  const [selected, select] = useSelection(view);
  const [editedId, setEditedId] = useState<number>();
  const [doomed, setDoomed] = useState<AdminTool>();
  const query = useQuery(adminToolsQuery(view));
  const { total = 0, page = 1, page_count = 0, tools } = query.data ?? {};
  const isNarrowed =
    view.filter !== 'all' || [view.search, view.category, view.status, view.missing].some(Boolean);

  const columns = toolColumns((tool) => (
    <ActionsCell tool={tool} onEdit={() => setEditedId(tool.id)} onDelete={() => setDoomed(tool)} />
  ));

  return (
    <AdminSection
      title="Tools"
      description={
        <span role="status">
          {tools && !query.isPlaceholderData
            ? `${plural(total, 'tool')}${isNarrowed ? ' found' : ''}`
            : '\u00a0'}
        </span>
      }
      actions={actions}
    >
      <ToolFilters view={view} searchBox={searchBox} onChange={update} />
      <BulkScanProgress />
      {/* The margin keeps a focused control clear of the bar below. */}
      <div className="**:scroll-mb-36">
        <DataTable
          label="Tools"
          columns={columns}
          rows={tools}
          query={query}
          errorTitle="Could not load the tools"
          empty={
            isNarrowed
              ? 'No tool matches this search and filter.'
              : 'No tools yet. Add one, or import a list.'
          }
          sorting={{ value: view.sort, onChange: (sort) => update({ sort }) }}
          selection={{ ids: selected, onChange: select, rowName: ({ name }) => name }}
        />
      </div>
      {selected.size > 0 && <BulkBar ids={[...selected]} view={view} total={total} onSelect={select} />}
      <Pagination page={page} pageCount={page_count} onChange={(next) => update({ page: next })} />
      {total > ADMIN_PAGE_SIZE && (
        <select
          aria-label="Tools to a page"
          className="field mx-auto block w-36"
          value={view.pageSize}
          onChange={({ target }) => {
            chosenPageSize.set(Number(target.value));
            update({ pageSize: Number(target.value) });
          }}
        >
          <Options of={PAGE_SIZES.map((size) => [size, `${size} to a page`])} />
        </select>
      )}
      {editedId && <ToolFormDialog toolId={editedId} onClose={() => setEditedId(undefined)} />}
      {doomed && (
        <DeleteToolsDialog
          ids={[doomed.id]}
          name={doomed.name}
          onDone={() => select([...selected].filter((id) => id !== doomed.id))}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </AdminSection>
  );
}
