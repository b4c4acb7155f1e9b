import { TOOL_LIMITS } from '#domain/tool-fields.ts';
import type { RowReader } from '../row-reader.ts';
import { excerpt } from '../skip.ts';
import { parseBoolean, parsePricingModel } from './facts.ts';
import { fitText } from './fit.ts';
import { parseCurrency, parsePeriod, parsePrice, type PriceHints } from './price.ts';

const YES_WITH_LIMITS = /^(yes)(?: \(| ?[-–—:,] )(.+?)\)?$/i;
const isFree = (price: string) => /^(?:free|[$€£]?0(?:[.,]00?)?)$/i.test(price);

/** What a tool costs. Other programs' files spread that over their columns in many ways. */
export function readPlans(row: RowReader, headerHints: PriceHints) {
  const { exact, text, fact, addNote } = row;
  const model = fact('pricing_model', parsePricingModel);
  const pricing =
    text('pricing') || (exact ? '' : (!model && text('pricing_model')) || text('starting_price'));
  const [, freePlan = text('free_plan'), limits = ''] = YES_WITH_LIMITS.exec(text('free_plan')) ?? [];
  return {
    pricing: fitText(pricing, TOOL_LIMITS.pricing, 'pricing', addNote) || null,
    pricing_model: model ?? (exact ? null : parsePricingModel(pricing)),
    ...readPrice(row, headerHints),
    free_plan: fact('free_plan', parseBoolean, freePlan),
    free_plan_limits:
      fitText(text('free_plan_limits') || limits, TOOL_LIMITS.freePlanLimits, 'free_plan_limits', addNote) ||
      null,
  };
}

function readPrice({ exact, has, text, fact, addNote }: RowReader, headerHints: PriceHints) {
  const hints = {
    currency: fact('price_currency', parseCurrency) ?? headerHints.currency,
    period: fact('price_period', parsePeriod) ?? headerHints.period,
  };
  let stated = isFree(text('starting_price')) ? '' : text('starting_price');
  if (!hints.currency && /^[\d.,]+$/.test(stated)) {
    addNote(
      `starting_price: ${excerpt(stated)} has no currency and was left out. Fill in price_currency, or write it as $19/month.`,
      'starting_price',
    );
    stated = '';
  }
  const price =
    exact || has('starting_price')
      ? fact('starting_price', (value) => parsePrice(value, hints), stated)
      : parsePrice(text('pricing'), hints);
  return {
    starting_price: price?.amount ?? null,
    price_currency: price?.currency ?? (exact ? hints.currency : null),
    price_period: price?.period ?? (exact ? hints.period : null),
  };
}
