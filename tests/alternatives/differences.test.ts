import { expect, test } from 'vitest';
import { priceSummary } from '#domain/known-facts.ts';
import { isCheaper, toolDifferences } from '#domain/tool-differences.ts';

const priced = (amount, period = 'month', currency = 'USD') => ({ price: { amount, currency, period } });
const lost = (fact) => ({ fact_checks: { [fact]: { lost_on: '2026-01-02' } } });
const said = (tool, other) => toolDifferences(tool, other).map(({ kind, text }) => `${kind}: ${text}`);

test.each([
  [priced(19.99), priced(9.99), ['gain: Cheaper by $10/month']],
  [priced(10, 'once', 'EUR'), priced(12.5, 'once', 'EUR'), ['loss: Costs €2.50 more']],
  [priced(20), priced(20), []],
  [priced(20), priced(10, 'year'), []],
  [priced(20), priced(10, 'month', 'EUR'), []],
  [priced(20, null), priced(10, null), []],
  [{ pricing_model: 'freemium' }, { pricing_model: 'free' }, ['gain: Entirely free']],
  [{}, { pricing_model: 'free' }, []],
  [{ pricing_model: 'trial' }, { has_free_plan: true }, ['gain: Has a free plan']],
  [{ pricing_model: 'paid' }, { has_free_plan: true, ...lost('free_plan') }, []],
  [
    { has_api: true, open_source: null },
    { has_api: false, open_source: true },
    ['plain: Open source', 'loss: No API'],
  ],
  [{ has_api: true, open_source: true, platforms: ['web'], compliance: ['gdpr'] }, {}, []],
  [
    { platforms: ['web', 'ios'] },
    { platforms: ['web', 'linux'] },
    ['gain: Adds Linux', 'loss: Not listed for iOS'],
  ],
  [{ trains_on_data: true }, { trains_on_data: false }, ['gain: Does not train on your data']],
  [{ trains_on_data: true }, { trains_on_data: false, ...lost('trains_on_data') }, []],
  [
    { compliance: ['gdpr'] },
    { compliance: ['gdpr', 'soc2', 'hipaa'], ...lost('hipaa') },
    ['plain: States SOC 2'],
  ],
])('%j beside %j: %j', (tool, other, expected) => {
  expect(said(tool, other)).toEqual(expected);
  expect(isCheaper(tool, other)).toBe(/Cheaper|Entirely/.test(String(expected)));
});

test.each([
  [{}, undefined],
  [{ pricing_model: 'free' }, { headline: 'Free' }],
  [priced(8), { headline: 'From $8/month' }],
  [
    { ...priced(8), pricing_model: 'freemium' },
    { headline: 'Free plan', note: 'Paid from $8/month' },
  ],
  [
    { ...priced(8), pricing_model: 'trial' },
    { headline: 'From $8/month', note: 'Free trial' },
  ],
  [
    { pricing_model: 'freemium', has_free_plan: false },
    { headline: 'Paid', note: 'No free plan' },
  ],
  [{ has_free_plan: true, ...lost('free_plan') }, undefined],
])('%j costs %j', (tool, summary) => {
  expect(priceSummary(tool)).toEqual(summary);
});
