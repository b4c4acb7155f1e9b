import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { type Column, DataTable } from '#components/admin/data-table.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { StatusBadge } from '#components/admin/status-badge.tsx';
import { Button } from '#components/button.tsx';
import { Pagination } from '#components/pagination.tsx';
import { type ScannedTool, scansQuery } from '#data/safety/list-scans.ts';
import { THRESHOLDS } from '#domain/safety/safety.ts';
import { DeleteToolsDialog } from '#entities/tools/delete-tools-dialog.tsx';
import { actionsColumn, SCAN_COLUMNS } from './scan-columns.tsx';

export function UnsafeUrls() {
  const [page, setPage] = useState(1);
  const query = useQuery(scansQuery({ filter: 'unsafe', search: '' }, page));
  const [doomed, setDoomed] = useState<ScannedTool>();

  const columns: Column<ScannedTool>[] = [
    SCAN_COLUMNS.tool,
    SCAN_COLUMNS.reason,
    {
      header: 'Score',
      cell: ({ safety: { score } }) => (
        <StatusBadge tone={score < THRESHOLDS.hidden ? 'bad' : 'warn'}>{score}% safe</StatusBadge>
      ),
    },
    SCAN_COLUMNS.scanned,
    actionsColumn((tool) => (
      <Button className="btn-danger btn-sm" onClick={() => setDoomed(tool)}>
        Delete Tool <span className="sr-only">{tool.name}</span>
      </Button>
    )),
  ];

  return (
    <AdminSection
      title="Unsafe URLs Detected"
      description={`Under ${THRESHOLDS.hidden}% a tool's card is hidden; otherwise visitors are warned.`}
    >
      <DataTable
        label="Unsafe URLs"
        columns={columns}
        rows={query.data?.tools}
        query={query}
        empty="No unsafe URLs detected."
      />
      {query.data && (
        <Pagination page={query.data.page} pageCount={query.data.page_count} onChange={setPage} />
      )}
      {doomed && (
        <DeleteToolsDialog ids={[doomed.id]} name={doomed.name} onClose={() => setDoomed(undefined)} />
      )}
    </AdminSection>
  );
}
