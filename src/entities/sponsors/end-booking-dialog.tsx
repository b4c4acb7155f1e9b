import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { bookedDays } from '#data/sponsors/booking-texts.ts';
import { useEndBooking } from '#data/sponsors/sponsorships.ts';
import type { Booking } from '#data/sponsors/types.ts';

export function EndBookingDialog({ booking, onClose }: { booking: Booking; onClose: () => void }) {
  const end = useEndBooking();
  const effect =
    booking.status === 'running' ? 'The tool loses its label and its place at once.' : 'It will not start.';
  return (
    <ConfirmDialog
      title={`End the sponsorship of ${booking.name}?`}
      description={`${bookedDays(booking)}. ${effect} Its dates and figures stay in the report, and other bookings are not touched.`}
      confirmLabel="End sponsorship"
      onConfirm={() => end.mutateAsync(booking)}
      onClose={onClose}
    />
  );
}
