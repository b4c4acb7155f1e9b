import type { PERIOD_LABELS } from './tool-fields.ts';

export interface Price {
  amount: number;
  /** An ISO 4217 code. */
  currency: string;
  period?: keyof typeof PERIOD_LABELS | null;
}

const PERIOD_ENDINGS = { week: '/week', month: '/month', year: '/year', once: ' once' };

/** $19/month, €4.99/week, $120 once. */
export const formatPrice = ({ amount, currency, period }: Price) =>
  amount.toLocaleString('en-US', { style: 'currency', currency, trailingZeroDisplay: 'stripIfInteger' }) +
  (period ? PERIOD_ENDINGS[period] : '');
