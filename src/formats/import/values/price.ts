import type { Price } from '#domain/price.ts';
import { TOOL_LIMITS, type ToolValues } from '#domain/tool-fields.ts';

/** ¥ and kr each stand for several currencies, so they are not here. */
const SIGNS: Record<string, string> = {
  $: 'USD',
  US$: 'USD',
  CA$: 'CAD',
  C$: 'CAD',
  A$: 'AUD',
  AU$: 'AUD',
  R$: 'BRL',
  '€': 'EUR',
  '£': 'GBP',
  '₹': 'INR',
  '₩': 'KRW',
  元: 'CNY',
  円: 'JPY',
};
type Period = ToolValues['price_period'];

const CODES = new Set(Intl.supportedValuesOf('currency'));
const PERIODS: [Period, RegExp][] = [
  ['week', /^(?:wk|week|weekly)$/],
  ['month', /^(?:mo|mon|mth|month|monthly|月)$/],
  ['year', /^(?:yr|year|yearly|annum|annual|annually|年)$/],
  ['once', /^(?:once|one[- ]?time|one[- ]off|lifetime)(?: (?:payment|purchase|fee))?$/],
];
const CURRENCY = '[A-Z]{0,2}\\$|[€£₹₩元円]|[A-Z]{3}(?![A-Z])';
const PRICE = new RegExp(`^(${CURRENCY})? ?(\\d(?:[\\d.,]*\\d)?) ?(${CURRENCY})?(.*)$`);
const LEAD_IN = /^(?:(?:paid )?(?:plans? )?(?:start(?:s|ing)? (?:at|from)|from)):? /i;
const MAX_LENGTH = 80;

export function parseCurrency(text: string): string | null {
  const code = text.toUpperCase();
  return CODES.has(code) ? code : (SIGNS[code] ?? null);
}

export function parsePeriod(text: string): Period {
  const words = text.toLowerCase().replace(/^(?:\/ ?|per |an? |each )|\.$/g, '');
  return PERIODS.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}

/** What other cells, or a header such as "Monthly price (EUR)", say about an amount. */
export interface PriceHints {
  currency: string | null;
  period: Period;
}

export function hintsInHeader(header: string): PriceHints {
  const words = header.split(/[\s_()/,[\]]+/);
  // Many words are also codes: "All", "top", "TRY" in a header of capitals.
  const isCode = (word: string) =>
    /^(?:usd|eur|gbp)$/i.test(word) || (word === word.toUpperCase() && header !== header.toUpperCase());
  const currencies = words.filter((word) => !/^[a-z]{3}$/i.test(word) || isCode(word));
  return {
    currency: currencies.map(parseCurrency).find(Boolean) ?? null,
    period: words.map(parsePeriod).find(Boolean) ?? null,
  };
}

/** Only a cell that is one price and nothing else. A range, a price per credit or an unclear amount gives none. */
export function parsePrice(cell: string, hints: PriceHints): Price | null {
  if (cell.length > MAX_LENGTH) return null;
  const [, before, digits = '', after, rest = ''] =
    PRICE.exec(cell.replace(/\s+/g, ' ').replace(LEAD_IN, '')) ?? [];
  // In "$19 CAD" the code says which dollar it is, and so does a column of currencies.
  const written = after ?? before;
  const isDollar = written === '$' && /^..D$/.test(hints.currency ?? '');
  const currency = written === undefined || isDollar ? hints.currency : parseCurrency(written);
  const amount = parseAmount(digits, currency);
  const terms = rest
    .replace(
      /(?:\/ ?|per )(?:user|seat|member)\b|[,(]? ?(?:billed|paid) (?:annually|yearly|monthly)\)?$/gi,
      '',
    )
    .replace(/[()]/g, '')
    .trim();
  const period = rest.trim() === '' ? hints.period : parsePeriod(terms);
  if (!currency || amount === null || (rest.trim() !== '' && period === null)) return null;
  return { amount, currency, period };
}

function parseAmount(digits: string, currency: string | null): number | null {
  let plain = '';
  if (/^\d+(?:[.,]\d\d?)?$/.test(digits)) plain = digits.replace(',', '.');
  else if (/^[1-9]\d{0,2}(?:\.\d{3})+,\d\d$/.test(digits))
    plain = digits.replaceAll('.', '').replace(',', '.');
  // "1,299 €" may be written with a decimal comma, and "1.299" anywhere.
  else if (
    /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d\d)?$/.test(digits) &&
    (currency !== 'EUR' || digits.includes('.'))
  )
    plain = digits.replaceAll(',', '');
  const amount = Number(plain);
  return amount > 0 && amount <= TOOL_LIMITS.price ? amount : null;
}
