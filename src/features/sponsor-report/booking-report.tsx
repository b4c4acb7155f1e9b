import { DailyChart } from '#components/daily-chart.tsx';
import { FigureList } from '#components/figure-list.tsx';
import { bookedDays, bookedPrice, clickRate } from '#data/sponsors/booking-texts.ts';
import type { ReportedBooking } from '#data/sponsors/public-pages.ts';
import { BookingStatus } from '#entities/sponsors/booking-status.tsx';
import { formatNumber } from '#lib/format.ts';
import { daysRun } from './report-days.ts';

/** More bars than this do not fit on a phone. The file has every day. */
const CHART_DAYS = 92;

export function BookingReport({ booking, today }: { booking: ReportedBooking; today: string }) {
  const total = (measure: 'impressions' | 'clicks') =>
    booking.days.reduce((sum, day) => sum + day[measure], 0);
  const totals = { impressions: total('impressions'), clicks: total('clicks') };
  const days = daysRun(booking, today).slice(-CHART_DAYS);
  const chart = { days, endsToday: days.at(-1)?.day === today };

  return (
    <section className="space-y-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h2 className="heading wrap-anywhere">{booking.name}</h2>
        <BookingStatus {...booking} />
        <p className="text-sm text-muted max-md:w-full md:ml-auto">
          {[bookedDays(booking), bookedPrice(booking)].filter(Boolean).join(' · ')}
        </p>
      </div>
      {days.length === 0 ? (
        <p className="panel p-5 text-sm text-muted">It has not run, so there are no figures.</p>
      ) : (
        <>
          <FigureList
            figures={[
              ['Impressions', formatNumber(totals.impressions)],
              ['Clicks', formatNumber(totals.clicks)],
              ['Click rate', clickRate(totals) ?? '–'],
            ]}
          />
          <div className="grid gap-3 md:grid-cols-2">
            <DailyChart title="Impressions by day" measure="impressions" {...chart} />
            <DailyChart title="Clicks by day" measure="clicks" {...chart} />
          </div>
        </>
      )}
    </section>
  );
}
