import { ADMIN_PAGE_SIZE } from '#config/admin.ts';
import { errorToast } from '#lib/toast.ts';
import { adminPageQuery, adminQuery } from '../admin/admin-query.ts';
import { adminRest, adminRpc } from '../admin/client.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import { readBetweenRestores } from '../backup/between-restores.ts';
import { useSingleMutation } from '../use-single-mutation.ts';
import type { Booking, Figures, OpenBooking } from './types.ts';

const REPORT_EXPORT_ROWS = 1000;

/** Days in UTC, both included. */
export interface Period {
  from: string;
  to: string;
}

export interface Buyer {
  id: number;
  name: string;
  token: string;
}

/** A row of the report. `id` and `url` are the tool's. */
export interface Sponsor extends Booking, Figures {
  id: number;
  url: string;
  is_deleted: boolean;
  starts_on: string | null;
  buyer: Omit<Buyer, 'token'> | null;
}

interface BookingInput {
  /** A tool to book, or a booking to change. */
  target: { p_tool_id: number } | { p_id: number };
  name: string;
  start: string;
  end: string | null;
  buyer: string;
  price: number | null;
  currency: string;
}

type Report = Figures & { sponsors: Sponsor[] };

export const sponsorReportQuery = ({ from, to }: Period, page: number) =>
  adminPageQuery<Report>('admin_sponsor_report', {
    p_from: from,
    p_to: to,
    p_limit: ADMIN_PAGE_SIZE,
    p_offset: (page - 1) * ADMIN_PAGE_SIZE,
  });

async function readSponsors({ from, to }: Period) {
  const all: Sponsor[] = [];
  for (;;) {
    const args = { p_from: from, p_to: to, p_limit: REPORT_EXPORT_ROWS, p_offset: all.length };
    const { sponsors } = await adminRpc<Report>('admin_sponsor_report', args);
    all.push(...sponsors);
    if (sponsors.length < REPORT_EXPORT_ROWS) return all;
  }
}

/** Reads every sponsor of a period and hands them to `save`. */
export const useExportSponsors = (save: (sponsors: Sponsor[], period: Period) => void) =>
  useSingleMutation({
    mutationFn: async (period: Period) =>
      save(await readBetweenRestores(adminRest, () => readSponsors(period)), period),
    onError: ({ message }) => errorToast('Could not export the report', message),
  });

export const openBookingsQuery = adminQuery<OpenBooking[]>('admin_list_open_bookings');

export const buyersQuery = adminQuery<Buyer[]>('admin_list_buyers');

export const useSaveBooking = () =>
  useAdminMutation({
    mutationFn: ({ target, start, end, buyer, price, currency }: BookingInput) =>
      adminRpc<number>('admin_save_booking', {
        ...target,
        p_starts_on: start,
        p_ends_on: end,
        p_buyer: buyer,
        p_price: price,
        p_currency: currency,
      }),
    success: (_, { name }) => ({ title: 'Sponsorship saved', description: name }),
    failure: 'Could not save the sponsorship',
  });

export const useEndBooking = () =>
  useAdminMutation({
    mutationFn: ({ booking_id }: Booking) => adminRpc('admin_end_booking', { p_id: booking_id }),
    success: (_, { name }) => ({ title: 'Sponsorship ended', description: name }),
    failure: 'Could not end the sponsorship',
  });

export const useReplaceBuyerLink = () =>
  useAdminMutation({
    mutationFn: ({ id }: Buyer) => adminRpc('admin_replace_buyer_link', { p_id: id }),
    success: (_, { name }) => ({ title: 'Link replaced', description: `Send the new one to ${name}.` }),
    failure: 'Could not replace the link',
  });
