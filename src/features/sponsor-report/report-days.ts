import { clickRate } from '#data/sponsors/booking-texts.ts';
import type { ReportedBooking } from '#data/sponsors/public-pages.ts';
import { toCsv } from '#formats/export/to-csv.ts';
import { daysUntil, utcDay } from '#lib/utc-day.ts';

const HEADER = ['tool', 'starts_on', 'ends_on', 'day', 'impressions', 'clicks', 'click_rate'];

/** Every day that the booking has run, with zeros where nothing was counted. */
export function daysRun({ first_day, ends_on, stopped_on, days }: ReportedBooking, today: string) {
  const counted = new Map(days.map((figures) => [figures.day, figures]));
  const length =
    1 + Math.min(...[ends_on, stopped_on, today].map((day) => daysUntil(day ?? today, first_day)));
  const first = daysUntil(first_day);
  return Array.from({ length }, (_, index) => {
    const day = utcDay(first + index);
    return counted.get(day) ?? { day, impressions: 0, clicks: 0 };
  });
}

export function reportCsv(bookings: ReportedBooking[], today: string) {
  const rows = bookings.flatMap((booking) =>
    daysRun(booking, today).map((figures) => {
      const { day, impressions, clicks } = figures;
      return [booking.name, booking.first_day, booking.ends_on, day, impressions, clicks, clickRate(figures)];
    }),
  );
  return toCsv(HEADER, rows);
}
