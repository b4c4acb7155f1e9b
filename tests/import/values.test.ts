import { expect, test } from 'vitest';
import { preview } from './preview.ts';

async function read(header: string, value: string) {
  const { tools } = await preview(
    `url,${header}\nhttps://www.alpha.example,"${value.replaceAll('"', '""')}"`,
  );
  return tools[0];
}
const noted = (text: string) => [expect.stringContaining(text)];

test.each([
  ['handle', 'pdf-to-text-ai', { name: 'PDF to Text AI' }],
  ['slug', 'alpha-example', { name: 'Alpha.example' }],
  ['name', 'NULL', { name: 'alpha.example', notes: noted('no name') }],
  ['name', 'Q&amp;A <b>Bot</b>', { name: 'Q&A Bot' }],
  ['name', '😀a'.repeat(61), { name: `${'😀a'.repeat(59)}😀…`, notes: noted('cut to 120') }],
  [
    'description',
    'a'.repeat(501),
    { description: `${'a'.repeat(499)}…`, detailed_description: 'a'.repeat(501), notes: noted('moved') },
  ],
  ['category', 'Audio, Video', { category: 'Audio', other_categories: ['Video'], tags: [] }],
  [
    'category',
    `${'p'.repeat(60)} › ${'c'.repeat(60)}`,
    { category: `${'p'.repeat(60)} > ${'c'.repeat(60)}` },
  ],
  ['tags', "['a', 'b, c']", { tags: ['a', 'b, c'] }],
  ['tags', '#a #b', { tags: ['a', 'b'] }],
  ['Key Features', '- Fast, cheap\n- Good', { key_features: ['Fast, cheap', 'Good'] }],
  ['pricing', 'Free Trial', { pricing: 'Free Trial', pricing_model: 'trial' }],
  ['pricing', 'Free for a week, then $5', { pricing_model: null }],
  ['price', 'From $19.90/mo', { starting_price: 19.9, price_currency: 'USD', price_period: 'month' }],
  [
    'Monthly price (EUR)',
    '1.299,50',
    { starting_price: 1299.5, price_currency: 'EUR', price_period: 'month' },
  ],
  ['price', '$5 - $20', { pricing: '$5 - $20', starting_price: null }],
  ['price', '$0.02 per image', { starting_price: null }],
  ['price', '19', { pricing: '19', starting_price: null }],
  ['Starting price', '¥500', { pricing: '¥500', starting_price: null, notes: noted('¥500') }],
  ['Free tier', 'Yes (3 a day)', { free_plan: true, free_plan_limits: '3 a day' }],
  ['compliance', 'SOC 2 Type II, HIPAA soon', { compliance: ['soc2'], notes: noted('HIPAA soon') }],
  ['Source', 'A newsletter', { sources: {}, notes: [] }],
  ['Open source?', 'Yes', { open_source: true }],
  ['API', 'maybe', { has_api: null, notes: noted('"maybe"') }],
  ['platforms', 'iPhone / Mac, Slack', { platforms: ['ios', 'macos'], notes: noted('Slack') }],
  ['Logo URL', 'http://cdn.example/a.png', { logo: 'https://cdn.example/a.png' }],
  ['logo', '/logos/../x', { logo: null, notes: noted('logo') }],
  ['Company name', 'Acme', { company: 'Acme', name: 'alpha.example' }],
  ['launched', 'March 2023', { launch_date: '2023-03' }],
  ['launched', '14/3/2023', { launch_date: '2023-03-14' }],
  ['launched', '01/02/2024', { launch_date: '2024', notes: noted('could be') }],
  ['launched', '2023-02-30', { launch_date: null, notes: noted('not understood') }],
  ['launched', '45000', { launch_date: '2023-03-15' }],
  ['rating', '5', { rating: null }],
])('case %#: %s', async (header, value, expected) => {
  expect(await read(header, value)).toMatchObject(expected);
});
