import { describe, expect, it } from 'vitest';
import { hasQuote } from '../../supabase/functions/_shared/server/pages/quote.ts';
import { card, read, readPricing, row, table } from './pages.ts';

function priceOn({ startingPrice: price, text }) {
  if (!price) return null;
  expect(hasQuote(text, price.quote)).toBe(true);
  return [price.amount, price.currency, price.period].filter(Boolean).join(' ');
}

const TEAM = card('Team', '$49/month');
const PLANS = row(card('Solo', '$19/month'), TEAM);

describe("a plan's price", () => {
  it.each([
    ['<sup>$</sup><b>19</b><sup>99</sup><span>/mo</span>', '19.99 USD month'],
    ['<div>$</div><div>19</div><div>.50</div><div>per month</div>', '19.5 USD month'],
    ['$<!-- -->19<span>/<!-- -->month</span>', '19 USD month'],
    ['$12 per user/month, billed annually', '12 USD month'],
    ['$ 25 USD/User/Month', '25 USD month'],
    ['$8 /month per member, billed yearly', '8 USD month'],
    ['$30/month per onboarding program', '30 USD month'],
    ['$15<p>per active seat, per month</p>', '15 USD month'],
    ['$29<p>Billed Monthly</p>', '29 USD month'],
    ['$16<p>Per month, billed annually at $192</p>', '16 USD month'],
    ['$190 a year', '190 USD year'],
    ['US$1,299 one-time', '1299 USD once'],
    ['CA$14/mo', '14 CAD month'],
    ['9,90 € / Monat', '9.9 EUR month'],
    ['1.299,00 € pro Jahr', '1299 EUR year'],
    ['29 € HT / mois', '29 EUR month'],
    ['€ 15,- per maand', '15 EUR month'],
    ['R$ 49,90/mês', '49.9 BRL month'],
    ['1 990 ₽ в месяц', '1990 RUB month'],
    ['₹1,499/month', '1499 INR month'],
    ['月額1,980円（税込）', '1980 JPY month'],
    ['¥39/月 适合个人', '39 CNY month'],
    ['월 9,900원', '9900 KRW month'],
    ['CHF 12.– / Monat', '12 CHF month'],
    ['<s>$29</s> $19/mo', '19 USD month'],
    ['<span class="line-through">$9</span> $19/mo', '19 USD month'],
    ['$29 $19/mo', '19 USD month'],
    ['$1 for the first month, then $19/month', '19 USD month'],
    ['$19/mo + $99 setup', '19 USD month'],
    ['<p hidden>$15/mo</p><p>$19/mo</p>', '19 USD month'],
    ['$19/mo<p>Save $38 a year</p>', '19 USD month'],
    ['$99 one-time<p>about $8 / month</p>', '99 USD once'],
    ['$120/year<p>That is just $0.33/day</p>', '120 USD year'],
    ['$10 / €9 / £8 per month', '10 USD month'],
    ['$0.002 per image', null],
    ['$5 / 1M tokens', null],
    ['$40/hour', null],
    ['$45 / 3 months', null],
    ['$45<p>every 6 months</p>', null],
    ['Contact us', null],
    ['$5/month<p>for the first 3 months, then $20/month</p>', '20 USD month'],
    ['<span>First month</span><b>$1</b><p>Renews at $20/month</p>', '20 USD month'],
    ['$19/month<p>First month free</p>', '19 USD month'],
    ['$8<p>per user, billed annually</p>', '8 USD'],
    ['$96<p>billed annually</p>', '96 USD year'],
    ['$24/year, billed annually', '24 USD year'],
    ['<span>$9</span><small>99</small><span>/mo</span>', '9.99 USD month'],
    ['$1.1k/month', '1100 USD month'],
    ['$9<p>$0.09 per credit</p>', '9 USD'],
    ['<p>Hourly rate</p>$1.89', null],
    ['$0.625', null],
    ['$9.990 / mes', null],
    ['$199 al mes<p>Precios en pesos</p>', null],
  ])('%s', (price, expected) => expect(priceOn(readPricing(row(card('Solo', price))))).toBe(expected));

  it.each([
    [card('Enterprise', 'Contact sales', ['SSO', 'Phone numbers $2/month']), null],
    [row(card('Solo', 'First month $1<p>Renews at $20/month</p>'), TEAM), '20 USD month'],
    [card('Pro (coming soon)', '$9/month'), null],
    [`<h2>Sponsor us</h2>${row(card('Backer', '$5/month'))}`, null],
    ['<p>Storage packs start at $2/month.</p>', null],
    ['<p>For teams of any size, Quill starts at $12/month.</p>', '12 USD month'],
    [
      table(['', 'Solo', 'Pro'], ['Own domain', '$5/month', 'Yes'], ['Price', '$30/month', '$60/month']),
      '30 USD month',
    ],
  ])('is not that of a feature, a gift or a promise: %#', (body, expected) =>
    expect(priceOn(readPricing(body))).toBe(expected),
  );

  it('takes a bare dollar for the currency that the page or the country names', () => {
    expect(priceOn(readPricing(`${PLANS}<p>All prices are in CAD.</p>`))).toBe('19 CAD month');
    expect(priceOn(readPricing(PLANS, 'quill.com.au'))).toBe('19 AUD month');
  });
});

describe('the cheapest plan', () => {
  it.each([
    ['wherever it stands', row(TEAM, card('Solo', '$19/month'))],
    ['beside a free one', row(card('Free', '$0'), card('Solo', '$19/month'), TEAM)],
    ['beside a paid trial', row(card('7-day trial', '$1'), card('Solo', '$19/month'), TEAM)],
    ['beside a lifetime one', row(card('Lifetime', '$149 once'), card('Solo', '$19/month'))],
    ['above add-ons', `${PLANS}<h2>Add-ons</h2>${row(card('More storage', '$5/month'))}`],
    ['above credit packs', `${PLANS}<h2>Credit packs</h2>${row(card('100 credits', '$5'))}`],
    ['with an extra among its features', row(card('Solo', '$19/month', ['Extra seats $5/month']), TEAM)],
    ['with a priced feature', row(card('Solo', '$19/month', ['Own domain ($2/mo)', 'SMS: $5/mo']), TEAM)],
    ['with credit included', row(card('Solo', '$19/month', ['$5/month of API usage', '$10 credits']), TEAM)],
    [
      'with words before it',
      row(card('Free', '$0'), card('Solo', 'Early bird $19/month'), TEAM).replaceAll('h3>', 'p>'),
    ],
    ['below a rival', `<p>Inkwell charges</p><p>$9/month</p>${PLANS}`],
    ['above other services', `${PLANS}<h2>Support plans</h2>${row(card('Basic', '$9/month'))}`],
    ['below a banner', `<p>Get $10 off with the code SPRING</p>${PLANS}`],
    ['below a cart', `<div><p>Subtotal</p><p>$ 3.00 USD</p><a href="/pay">Checkout</a></div>${PLANS}`],
    [
      'below what others cost',
      `<h2>What you pay today</h2>${row('<div><h3>Inkwell</h3><p>$12/month</p></div>')}<h2>Plans</h2>${PLANS}`,
    ],
    ['above a table of rivals', PLANS + table(['', 'Quill', 'Inkwell'], ['Price', '$19/month', '$12/month'])],
    ['in a table of plans', table(['', 'Free', 'Solo', 'Team'], ['Price', '$0', '$19/month', '$49/month'])],
    ['in a table with a plan to a row', table(['Plan', 'Price'], ['Solo', '$19/mo'], ['Team', '$49/mo'])],
    ['in a table whose label has the period', table(['', 'Solo', 'Team'], ['Monthly price', '$19', '$49'])],
    ['in a table among rivals alone', table(['', 'Inkwell', 'Quill'], ['Price', '$12/month', '$19/month'])],
    [
      'in a list',
      '<ul><li>Solo: $19/month for one writer and three projects</li><li>Team: $49/month</li></ul>',
    ],
    ['in headings', '<h2>Solo – $19/month</h2><p>For one.</p><h2>Team – $49/month</h2><p>For ten.</p>'],
    ['in a sentence', '<p>There is one plan, with everything in it, and it costs $19 per month.</p>'],
    ['in an answer', '<h3>What does it cost?</h3><p>Quill is $19/month, and you can leave at any time.</p>'],
    ['with no button of its own', row('<div><h3>Solo</h3><p>$19/month</p></div>', TEAM)],
    [
      'in a wrapper of its own',
      row(`<div><div><div>${card('Solo', '$19/month')}</div></div></div>`, `<div>${TEAM}</div>`),
    ],
    ['under headings of the second level', row(TEAM, card('Solo', '$19/month')).replaceAll('h3>', 'h2>')],
    [
      'in a later group',
      `<h2>For teams</h2>${row(TEAM)}<h2>For individuals</h2>${row(card('Personal', '$19/month'))}`,
    ],
    ['with the word "extra" in its blurb', row(card('Solo', '<p>For extra focus</p>$19/month'), TEAM)],
    ['with a trial on its card', row(card('Solo', '<p>14-day trial</p><p>$19/month</p>'), TEAM)],
  ])('%s', (_, body) => expect(priceOn(readPricing(body))).toBe('19 USD month'));

  it('is unknown where the cheapest cannot be read', () => {
    expect(
      priceOn(readPricing(row(card('Solo', '$<span></span>/month'), card('Team', 'Ask us')))),
    ).toBeNull();
    expect(priceOn(readPricing('<div id="root"></div><script>plans=["$19/month"]</script>'))).toBeNull();
  });

  it.each([
    '<h1>Get paid</h1><div><p>Monthly revenue</p><p>$4,200/month</p><a href="/x">View</a></div>',
    '<p>Agencies start at $3,000/month.</p>',
    '<blockquote>I cancelled a plan that costs $99/month.</blockquote>',
    `<h2>Your subscriptions, tracked</h2>${row('<div><h3>Films</h3><p>$15.99/mo</p></div>')}`,
    '<p>We raised $12M to build it.</p>',
  ])('is not made of other money on a home page: %s', (body) => expect(priceOn(read(body))).toBeNull());

  it('is found in the pricing section of a home page', () =>
    expect(priceOn(read(`<h1>Write well</h1><section><h2>Simple pricing</h2>${PLANS}</section>`))).toBe(
      '19 USD month',
    ));
});

describe("a price's quote", () => {
  it.each([
    [PLANS, 'Solo $19/month'],
    [row(card('Solo', '$12 per user/month, billed annually')), 'Solo $12 per user/month, billed annually'],
    [table(['', 'Hobby', 'Solo'], ['Price', 'Free', '$19/month']), '$19/month'],
    [row(card('Solo', '<p>Monthly</p><p>Yearly</p><p>$19/month</p>')), '$19/month'],
  ])('reads well: %#', (body, quote) => expect(readPricing(body).startingPrice.quote).toBe(quote));
});
