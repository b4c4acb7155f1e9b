import { StatusBadge } from '#components/admin/status-badge.tsx';
import type { Booking } from '#data/sponsors/types.ts';
import { formatDay } from '#lib/format.ts';

export function BookingStatus({ status, listed, first_day, ends_on, stopped_on }: Booking) {
  if (status !== 'ended' && !listed) return <StatusBadge tone="warn">Not listed</StatusBadge>;
  if (status === 'running') return <StatusBadge tone="good">Running</StatusBadge>;
  if (status === 'scheduled') return <StatusBadge tone="accent">Scheduled</StatusBadge>;
  if (!stopped_on || stopped_on === ends_on) return <StatusBadge>Ended</StatusBadge>;
  return <StatusBadge>{stopped_on < first_day ? 'Cancelled' : `Ended ${formatDay(stopped_on)}`}</StatusBadge>;
}
