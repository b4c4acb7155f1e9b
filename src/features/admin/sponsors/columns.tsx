import { Link } from 'react-router-dom';
import type { Column } from '#components/admin/data-table.tsx';
import { paths } from '#config/paths.ts';
import { bookedDays, bookedPrice, clickRate } from '#data/sponsors/booking-texts.ts';
import type { Sponsor } from '#data/sponsors/sponsorships.ts';
import { BookingStatus } from '#entities/sponsors/booking-status.tsx';
import { formatNumber } from '#lib/format.ts';

function ToolCell(booking: Sponsor) {
  const { id, name, is_deleted } = booking;
  return (
    <>
      {is_deleted ? (
        <span className="font-medium wrap-anywhere">{name} (deleted)</span>
      ) : (
        <Link to={paths.tool({ id, name })} className="font-medium wrap-anywhere hover:underline">
          {name}
        </Link>
      )}
      <p className="text-xs text-muted">{bookedDays(booking)}</p>
    </>
  );
}

export const COLUMNS: Column<Sponsor>[] = [
  { header: 'Booking', cell: (row) => <ToolCell {...row} /> },
  { header: 'Status', cell: (row) => <BookingStatus {...row} /> },
  { header: 'Buyer', className: 'wrap-anywhere', cell: ({ buyer }) => buyer?.name ?? '–' },
  { header: 'Price', align: 'right', cell: (row) => bookedPrice(row) ?? '–' },
  { header: 'Impressions', align: 'right', cell: (row) => formatNumber(row.impressions) },
  { header: 'Clicks', align: 'right', cell: (row) => formatNumber(row.clicks) },
  { header: 'Click rate', align: 'right', cell: (row) => clickRate(row) ?? '–' },
];
