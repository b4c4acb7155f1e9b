import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useLocation } from 'react-router-dom';
import { Button } from '#components/button.tsx';
import { Loaded } from '#components/loaded.tsx';
import { NotFound } from '#components/not-found.tsx';
import { PageMeta } from '#components/page-meta.tsx';
import { isGone } from '#data/api-error.ts';
import { HOW_FIGURES_COUNT } from '#data/sponsors/booking-texts.ts';
import { buyerReportQuery } from '#data/sponsors/public-pages.ts';
import { saveFile } from '#lib/save-file.ts';
import { BookingReport } from './booking-report.tsx';
import { reportCsv } from './report-days.ts';

export function ReportPage() {
  const query = useQuery(buyerReportQuery(useLocation().hash.slice(1)));

  const { data, error } = query;
  if (isGone(error)) {
    return (
      <NotFound
        title="This link opens no report"
        text="It is incomplete, or has been replaced. Ask whoever sent it for a new one."
      />
    );
  }

  return (
    <div className="page max-w-5xl space-y-10 pt-8 pb-20 md:pt-12">
      <PageMeta title="Sponsor report" noIndex />
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div className="min-w-0">
          <h1 className="text-2xl font-semibold tracking-tight md:text-4xl">Sponsor report</h1>
          {data && (
            <p className="mt-2 wrap-anywhere text-muted">
              For {data.buyer}. Anyone with this link can read it.
            </p>
          )}
        </div>
        {data && (
          <Button onClick={() => saveFile('sponsor-report', 'csv', [reportCsv(data.bookings, data.today)])}>
            <Download size={16} /> Download CSV
          </Button>
        )}
      </div>
      <Loaded query={query} subject="the report" skeleton="h-64">
        {({ bookings, today }) =>
          bookings.map((booking) => (
            <BookingReport key={booking.booking_id} booking={booking} today={today} />
          ))
        }
      </Loaded>
      <p className="max-w-3xl text-xs text-muted">{HOW_FIGURES_COUNT}</p>
    </div>
  );
}
