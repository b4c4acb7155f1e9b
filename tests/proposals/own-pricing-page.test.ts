import { expect, test } from 'vitest';
import { ownPricingPage } from '../../supabase/functions/_shared/server/site-reading/own-pricing-page.ts';

test.each([
  ['quill.test', 'www.quill.test/en-gb/', 'www.quill.test/en-gb/pricing', true],
  ['quill.test', 'quill.test/chat', 'quill.test/pricing', true],
  ['quill.test', 'quill.test', 'billing.quill.test/plans', true],
  ['quill.test', 'quill.test', 'quill.test/#pricing', true],
  ['app.quill.test', 'app.quill.test', 'quill.test/pricing', true],
  ['quill.maker.test', 'quill.maker.test', 'quill.maker.test/pricing', true],
  ['quill.maker.test', 'quill.maker.test', 'maker.test/quill/pricing', true],
  ['maker.test/quill/tour', 'maker.test/quill/tour', 'maker.test/quill/pricing', true],
  ['quill.maker.test', 'quill.maker.test', 'maker.test/pricing', false],
  ['quill.maker.test', 'maker.test/quill', 'maker.test/pricing', false],
  ['maker.test/ai', 'maker.test/ai', 'maker.test/pricing', false],
  ['maker.test/products/quill', 'maker.test/products/quill', 'maker.test/products/pricing', false],
  ['quill.test', 'quill.test', 'other.test/pricing', false],
])('listed as %s and found at %s, a tool is priced by %s: %s', (listed, reached, pricing, isOwn) => {
  const pricingUrl = `https://${pricing}`;
  expect(ownPricingPage(`https://${listed}`, { url: `https://${reached}`, pricingUrl })).toBe(
    isOwn ? pricingUrl : undefined,
  );
});
