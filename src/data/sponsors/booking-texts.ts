import { formatPrice } from '#domain/price.ts';
import { formatDay } from '#lib/format.ts';
import type { Booking, Figures } from './types.ts';

export const HOW_FIGURES_COUNT =
  'An impression is half of a labelled card on screen for a second. A click follows one of that card’s links. Each counts once per browser, tool and day (UTC).';

export const clickRate = ({ impressions, clicks }: Figures) =>
  impressions === 0 ? null : `${((100 * clicks) / impressions).toFixed(1)}%`;

export const bookedDays = ({ first_day, ends_on }: Booking) =>
  ends_on ? `${formatDay(first_day)} to ${formatDay(ends_on)}` : `From ${formatDay(first_day)}`;

export const bookedPrice = ({ price, currency }: Booking) =>
  price === null || currency === null ? null : formatPrice({ amount: price, currency, period: null });
