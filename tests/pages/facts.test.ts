import { describe, expect, it } from 'vitest';
import { hasQuote } from '../../supabase/functions/_shared/server/pages/quote.ts';
import { card, read, readPricing, row, table } from './pages.ts';

const PRO = card('Pro', '$19/month');

describe('a free plan', () => {
  it.each([
    [row(card('Hobby', '$0/month'), PRO), true],
    [row(card('Hobby', 'Free'), PRO), true],
    [row(card('Free', '$0', ['7-day history']), PRO), true],
    [row(card('Free', '$0<p>No trial, no card</p>'), PRO), true],
    [row(card('Basis', '0 € / Monat'), card('Profi', '9 € / Monat')), true],
    [row(card('免费版', '¥0'), card('专业版', '¥39/月')), true],
    [row(card('Free', 'For one writer'), card('Company', 'Contact us')), true],
    [table(['', 'Hobby', 'Pro'], ['Price', 'Free', '$19/month']), true],
    ['<p>Our free plan includes three projects.</p>', true],
    [`${PRO}<p>We don't offer a free plan.</p>`, false],
    [`${PRO}<h3>Is there a free plan?</h3><p>No, but every plan has a 14-day free trial.</p>`, false],
    [`${PRO}<p>Start with a 14-day free trial.</p>`, false],
    [row(card('Free trial', '$0'), PRO), undefined],
    [row(card('Free', '$0', ['Everything', 'Valid for 7 days']), PRO), undefined],
    [`<div><p>Yearly</p><p>2 months</p><p>free</p></div>${PRO}`, undefined],
    [`<nav><a href="/free">Free</a></nav>${PRO}`, undefined],
    [row(card('Free', '$0 for 14 days'), PRO), undefined],
    [row(card('Starter', '$0', ['14 days of full access']), PRO), undefined],
    [row(card('Pro', '$19/month', ['Set-up', 'Free'])), undefined],
    [PRO + table(['', 'Pro'], ['Onboarding', 'Free'], ['SSL', 'Free']), undefined],
    [PRO + table(['Model', 'Input', 'Output'], ['Small', '$0.14', '$0']), undefined],
    [PRO + table(['', 'Quill', 'Inkwell'], ['Price', '$19/month', 'Free']), undefined],
    [row(card('Pro', '$0/month'), card('Team', '$0/month')), undefined],
    [row(card('Pro', '$19/month'), card('Enterprise', '$0')), undefined],
    [`${PRO}<a href="/join">Get started for free</a>`, undefined],
    [`${PRO}<p>A free plan is coming soon.</p>`, undefined],
  ])('%#: %s', (body, has) => expect(readPricing(body).freePlan?.has).toBe(has));

  it('comes with its limits', () => {
    const free = card('Hobby', '$0/month', ['3 projects', 'Shared folders', 'Up to 500 MB']);
    expect(readPricing(row(free, PRO)).freePlan).toEqual({
      has: true,
      quote: 'Hobby $0/month',
      limits: '3 projects; Up to 500 MB',
    });
  });
});

describe('a claim', () => {
  it.each([
    ['Quill is GDPR compliant.', { gdpr: true }],
    ['SOC 2 Type II, HIPAA and GDPR compliant', { gdpr: true, soc2: true, hipaa: true }],
    ['We comply with the GDPR.', { gdpr: true }],
    ['We never train our models on your data.', { trains_on_data: false }],
    ['Your content is never used for training.', { trains_on_data: false }],
    ["We don't use your data to train AI.", { trains_on_data: false }],
    ['We may use your content to train our models.', { trains_on_data: true }],
    ['Quill is not HIPAA compliant.', {}],
    ['Quill is GDPR compliant, but not HIPAA compliant.', { gdpr: true }],
    ['SOC 2 in progress', {}],
    ['SOC 2 certified (coming soon)', {}],
    ['We are working towards being SOC 2 compliant.', {}],
    ['Is Quill HIPAA compliant?', {}],
    ['Hosted in SOC 2 certified data centres.', {}],
    ['Make your website GDPR compliant.', {}],
    ['Train a chatbot on your data.', {}],
    ['We do not train on your data unless you opt in.', {}],
  ])('%s', (words, expected) => {
    const { claims } = read(`<h1>Quill</h1><p>${words}</p>`);
    expect(Object.fromEntries(claims.map(({ fact, value }) => [fact, value]))).toEqual(expected);
    for (const { quote } of claims) expect(quote).toBe(words);
  });
});

describe('a quote', () => {
  const isOn = (html, quote) => hasQuote(read(html).text, quote);

  it.each([
    '<h3>Pro</h3><p>$19/month</p>',
    '<b>PRO</b>\n\n<span>$</span> <span>19</span>&nbsp;<small>/ month</small>',
    '<div>Pro</div><div><s>$29</s>$19/<wbr>month</div>',
  ])('is found again in %s', (html) => expect(isOn(html, 'Pro $19/month')).toBe(true));

  it.each([
    ['Pro $19', 'Pro $199'],
    ['Pro $19', 'Pro $19.99'],
    ['Pro $19', 'Pro $19<sup>99</sup>'],
    ['Pro $19', 'Pro $19,000'],
    ['9 € a month', '19 € a month'],
    ['$9/month', '$19/month'],
    ['$19/month', 'CA$19/month'],
    ['$19/month', '<del>$19/month</del> $29/month'],
    ['$19/month', '<span style="text-decoration: line-through">$19</span>/month'],
    ['$19/month', '<style>.was { text-decoration: line-through }</style><b class="was">$19/month</b>'],
    ['$19/month', '<p hidden>$19/month</p><script>"$19/month"</script>'],
    ['HIPAA compliant', 'Not HIPAA compliant'],
    ['...', 'Wait...'],
  ])('%s is not in %s', (quote, html) => expect(isOn(html, quote)).toBe(false));
});
