import { useQuery } from '@tanstack/react-query';
import { Radar } from 'lucide-react';
import { SelectField, TextField } from '#components/admin/fields.tsx';
import { Caution } from '#components/admin/notice.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import { Options } from '#components/options.tsx';
import { Pagination } from '#components/pagination.tsx';
import { serviceStatusQuery } from '#data/safety/get-status.ts';
import { type ScanFilter, scansQuery, useScanSelection } from '#data/safety/list-scans.ts';
import { BulkScanProgress } from '#entities/safety/bulk-scan-progress.tsx';
import { useBulkScan } from '#data/safety/use-bulk-scan.ts';
import { plural } from '#lib/format.ts';
import { useListView } from '#lib/use-list-view.ts';
import { ScanTable } from './scan-table.tsx';

const FILTERS: Record<ScanFilter, string> = {
  all: 'All tools',
  due: 'Due for a scan',
  unchecked: 'Unchecked',
  unsafe: 'Unsafe',
  verified: 'Verified',
  overridden: 'Overridden',
};

function OfflineNotice() {
  const { data } = useQuery(serviceStatusQuery);
  if (data?.liveChecks !== false) return null;
  return (
    <Caution>The server is in offline mode, so scans apply the address rules and visit no site.</Caution>
  );
}

export function Scanner() {
  const { view, update, searchBox } = useListView({ filter: 'all' as ScanFilter });
  const query = useQuery(scansQuery(view, view.page));
  const bulk = useBulkScan();
  const scanAll = useScanSelection(bulk.start);

  const { total = 0, page = 1, page_count = 0 } = query.data ?? {};
  const isBusy = bulk.isRunning || scanAll.isPending || query.isPlaceholderData;
  return (
    <AdminSection
      title="URL Scanner"
      description="A passed scan is valid for 7 days and an override for 30. A failed scan stands until a newer one."
    >
      <OfflineNotice />
      <div className="flex flex-wrap items-end gap-3">
        <TextField label="Name or address" {...searchBox} className="grow basis-40" />
        <SelectField
          label="Show"
          className="w-40"
          value={view.filter}
          onChange={(event) => update({ filter: event.target.value as ScanFilter })}
        >
          <Options of={Object.entries(FILTERS)} />
        </SelectField>
        <Button
          className="btn-primary max-md:w-full"
          disabled={isBusy || total === 0}
          onClick={() => scanAll.mutate(view)}
        >
          <Radar size={16} /> Bulk Scan{query.data && ` (${plural(total, 'tool')})`}
        </Button>
      </div>
      <BulkScanProgress />
      <ScanTable query={query} />
      <Pagination page={page} pageCount={page_count} onChange={(next) => update({ page: next })} />
    </AdminSection>
  );
}
