import { useQuery } from '@tanstack/react-query';
import { Notice } from '#components/admin/notice.tsx';
import { bookedDays } from '#data/sponsors/booking-texts.ts';
import { openBookingsQuery } from '#data/sponsors/sponsorships.ts';
import type { OpenBooking } from '#data/sponsors/types.ts';
import { plural } from '#lib/format.ts';

const BOOKINGS_NAMED = 5;
const AFTER_DELETION =
  'A deleted tool stops showing for its sponsor. The booking and its figures stay in Sponsors.';

function describe(bookings: OpenBooking[]) {
  const named = bookings.slice(0, BOOKINGS_NAMED).map((each) => `${each.name} (${bookedDays(each)})`);
  const more = bookings.length > BOOKINGS_NAMED ? ', and more' : '';
  return `This affects ${plural(bookings.length, 'running or future booking')}: ${named.join(', ')}${more}.`;
}

/** For a dialog that takes tools off the site. Show `warning`, and confirm through `afterWarning`. */
export function useBookingWarning(isAffected: (booking: OpenBooking) => boolean, outcome = AFTER_DELETION) {
  const { data = [], isError, isFetching, refetch } = useQuery({ ...openBookingsQuery, retry: false });
  const shown = data.filter(isAffected);
  const unknown = isError && 'Could not check whether a sponsor has booked any of this.';
  const text = shown.length > 0 ? `${describe(shown)} ${outcome}` : unknown;

  /** Rejects, and so keeps the dialog open, if the press came before a warning that is now on screen. */
  async function afterWarning<Result>(action: () => Promise<Result>) {
    if (isFetching) {
      const latest = await refetch({ cancelRefetch: false });
      if ((latest.data ?? []).filter(isAffected).length > shown.length) throw new Error('Not yet warned.');
    }
    return action();
  }

  return {
    afterWarning,
    warning: text && (
      <div className="mb-4">
        <Notice>{text}</Notice>
      </div>
    ),
  };
}
