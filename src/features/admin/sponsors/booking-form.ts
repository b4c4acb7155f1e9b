import * as v from 'valibot';
import type { Sponsor } from '#data/sponsors/sponsorships.ts';
import { daysUntil, utcDay } from '#lib/utc-day.ts';

const LONGEST_BUYER = 120;
const USUAL_DAYS = 30;

export const PickedTool = v.pipe(
  v.array(v.object({ id: v.number(), name: v.string() })),
  v.nonEmpty('Choose a tool.'),
);

export const bookingSchema = (isNew: boolean) =>
  v.pipe(
    v.object({
      picked: PickedTool,
      start: v.pipe(v.string(), v.nonEmpty('Give the first day.')),
      end: v.pipe(
        v.string(),
        v.check((end) => !isNew || end === '' || end >= utcDay(), 'This day is over.'),
      ),
      buyer: v.pipe(v.string(), v.maxLength(LONGEST_BUYER, `Use at most ${LONGEST_BUYER} characters.`)),
      price: v.pipe(
        v.string(),
        v.trim(),
        v.regex(/^(\d{1,8}(\.\d\d?)?)?$/, 'Give an amount, such as 199.50.'),
      ),
      currency: v.pipe(
        v.string(),
        v.trim(),
        v.toUpperCase(),
        v.regex(/^[A-Z]{3}$/, 'Give a code, such as USD.'),
      ),
    }),
    v.forward(
      v.check(({ start, end }) => end === '' || end >= start, 'The last day cannot be before the first.'),
      ['end'],
    ),
  );

/** As long again: from the day after a booking that is still open, or else from today. */
export function renewalDays({
  status,
  first_day,
  ends_on,
}: Pick<Sponsor, 'status' | 'first_day' | 'ends_on'>) {
  const wait = status !== 'ended' && ends_on ? daysUntil(ends_on) + 1 : 0;
  const length = ends_on ? daysUntil(ends_on, first_day) + 1 : USUAL_DAYS;
  return { start: utcDay(wait), end: utcDay(wait + length - 1) };
}

export const bookingValues = (booking?: Sponsor) => ({
  picked: booking ? [{ id: booking.id, name: booking.name }] : [],
  start: booking?.first_day ?? utcDay(),
  end: booking?.ends_on ?? '',
  buyer: booking?.buyer?.name ?? '',
  price: String(booking?.price ?? ''),
  currency: booking?.currency ?? 'USD',
});
