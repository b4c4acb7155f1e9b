import { useQuery } from '@tanstack/react-query';
import { Download, Plus } from 'lucide-react';
import { useState } from 'react';
import { type Column, DataTable, ACTIONS } from '#components/admin/data-table.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import { Pagination } from '#components/pagination.tsx';
import { bookedDays, HOW_FIGURES_COUNT } from '#data/sponsors/booking-texts.ts';
import { type Sponsor, sponsorReportQuery, useExportSponsors } from '#data/sponsors/sponsorships.ts';
import { EndBookingDialog } from '#entities/sponsors/end-booking-dialog.tsx';
import { plural } from '#lib/format.ts';
import { COLUMNS } from './columns.tsx';
import { downloadReport } from './download-report.ts';
import { firstPeriod, PeriodFields } from './period-fields.tsx';
import { SponsorshipDialog } from './sponsorship-dialog.tsx';

export function SponsorReport() {
  const [{ period, page }, setView] = useState(() => ({ period: firstPeriod(), page: 1 }));
  const [isPeriodWhole, setPeriodWhole] = useState(true);
  const [editing, setEditing] = useState<{ booking?: Sponsor; isRenewal?: boolean }>();
  const [ending, setEnding] = useState<Sponsor>();
  const query = useQuery(sponsorReportQuery(period, page));
  const csv = useExportSponsors(downloadReport);

  const report = query.data;
  const pageCount = Math.max(1, report?.page_count ?? 0);
  if (report && page > pageCount) setView({ period, page: pageCount });

  const actions: Column<Sponsor> = {
    ...ACTIONS,
    align: 'right',
    cell: (booking) => {
      const button = (label: string, onClick: () => void) => (
        <Button className="btn-sm" onClick={onClick}>
          {label}
          <span className="sr-only">
            {' '}
            the sponsorship of {booking.name}, {bookedDays(booking)}
          </span>
        </Button>
      );
      const isOver = booking.status === 'ended';
      return (
        <div className="flex gap-1.5 md:justify-end">
          {button('Change', () => setEditing({ booking }))}
          {!booking.is_deleted &&
            (isOver || booking.ends_on) &&
            button('Renew', () => setEditing({ booking, isRenewal: true }))}
          {!isOver && button('End', () => setEnding(booking))}
        </div>
      );
    },
  };

  return (
    <AdminSection
      title="Sponsors"
      description="Each booking: who pays for the place, and what it has earned them."
      actions={
        <>
          <Button
            disabled={!isPeriodWhole || !report?.total || csv.isPending}
            className="btn-sm"
            onClick={() => csv.mutate(period)}
          >
            <Download size={14} /> Download CSV
          </Button>
          <Button className="btn-sm" onClick={() => setEditing({})}>
            <Plus size={14} /> Start a sponsorship
          </Button>
        </>
      }
    >
      <PeriodFields
        onChange={(next) => {
          setPeriodWhole(Boolean(next));
          if (next) setView({ period: next, page: 1 });
        }}
      />
      <DataTable
        label="Sponsors"
        columns={[...COLUMNS, actions]}
        rows={isPeriodWhole ? report?.sponsors : []}
        rowKey={({ booking_id }) => String(booking_id)}
        empty={isPeriodWhole ? 'No sponsorships, and no figures in this period.' : 'Choose a period.'}
        query={query}
        errorTitle="Could not load the sponsors"
      />
      {isPeriodWhole && report && report.total > 0 && !query.error && (
        <p className="text-sm">
          In this period: {plural(report.impressions, 'impression')} and {plural(report.clicks, 'click')}.
        </p>
      )}
      <p className="max-w-3xl text-xs text-muted">{HOW_FIGURES_COUNT}</p>
      <Pagination page={page} pageCount={pageCount} onChange={(next) => setView({ period, page: next })} />
      {editing && <SponsorshipDialog {...editing} onClose={() => setEditing(undefined)} />}
      {ending && <EndBookingDialog booking={ending} onClose={() => setEnding(undefined)} />}
    </AdminSection>
  );
}
