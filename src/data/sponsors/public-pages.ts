import { queryOptions } from '@tanstack/react-query';
import { rpc } from '../rest-client.ts';
import type { Booking, Figures, Offer } from './types.ts';

export interface Advertising {
  offers: Offer[];
  /** Null unless the owner shows it. */
  traffic: { days: number; visits: number; tools: number; sponsors: number } | null;
}

export interface ReportedBooking extends Booking {
  /** Only those with figures. */
  days: (Figures & { day: string })[];
}

export const advertisingQuery = queryOptions({
  queryKey: ['advertising'],
  queryFn: ({ signal }) => rpc<Advertising>('get_advertising', undefined, { signal }),
  staleTime: 0,
});

export const buyerReportQuery = (token: string) =>
  queryOptions({
    queryKey: ['sponsor-report', token],
    queryFn: ({ signal }) =>
      rpc<{ buyer: string; today: string; bookings: ReportedBooking[] }>(
        'get_sponsor_report',
        { p_token: token },
        { signal },
      ),
    staleTime: 0,
    gcTime: 0,
  });
