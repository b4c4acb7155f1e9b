import { Link } from 'react-router-dom';
import type { Column } from '#components/admin/data-table.tsx';
import { StatusBadge } from '#components/admin/status-badge.tsx';
import { paths } from '#config/paths.ts';
import type { Figures, Sponsor } from '#data/sponsors/sponsorships.ts';
import { formatDay, formatNumber } from '#lib/format.ts';

const STATUSES = {
  running: <StatusBadge tone="good">Running</StatusBadge>,
  scheduled: <StatusBadge tone="accent">Scheduled</StatusBadge>,
  ended: <StatusBadge>Ended</StatusBadge>,
};

export const clickRate = ({ impressions, clicks }: Figures) =>
  impressions === 0 ? null : `${((100 * clicks) / impressions).toFixed(1)}%`;

function dates({ starts_on: start, ends_on: end, status }: Sponsor) {
  if (start && end) return `${formatDay(start)} to ${formatDay(end)}`;
  if (start) return `From ${formatDay(start)}`;
  if (end) return `Until ${formatDay(end)}`;
  return status === 'ended' ? '–' : 'No end date';
}

export const COLUMNS: Column<Sponsor>[] = [
  {
    header: 'Tool',
    cell: ({ id, name }) => (
      <Link to={paths.tool({ id, name })} className="font-medium wrap-anywhere hover:underline">
        {name}
      </Link>
    ),
  },
  {
    header: 'Status',
    cell: ({ status, listed }) =>
      listed || status === 'ended' ? STATUSES[status] : <StatusBadge tone="warn">Not listed</StatusBadge>,
  },
  { header: 'Dates', className: 'text-muted', cell: dates },
  { header: 'Impressions', align: 'right', cell: (row) => formatNumber(row.impressions) },
  { header: 'Clicks', align: 'right', cell: (row) => formatNumber(row.clicks) },
  { header: 'Click rate', align: 'right', cell: (row) => clickRate(row) ?? '–' },
];
