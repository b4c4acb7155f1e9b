import { describe, expect, it } from 'vitest';
import { MAX_PAGE_BYTES } from '../../supabase/functions/_shared/server/pages/parse-page.ts';
import { read } from './pages.ts';

describe('the name', () => {
  it.each([
    ['<title>Quill – Write faster</title>', 'quill.example', 'Quill'],
    ['<title>AI writing assistant | Quill</title>', 'quill.example', 'Quill'],
    ['<title>Write faster with Quill today</title>', 'getquill.com', 'Quill'],
    ['<title>Quill AI: essays in seconds</title>', 'quill.ai', 'Quill AI'],
    ['<title>Home - Ink Well</title>', 'www.ink-well.com', 'Ink Well'],
    ['<title>Write faster</title><meta property="og:site_name" content="Quill">', 'writefast.app', 'Quill'],
    ['<title>Vite + React</title><footer>© 2026 Quill</footer>', 'quill.app', 'Quill'],
    ['<title>Essays in seconds</title><footer>Made by Quill Inc.</footer>', 'quill.app', 'Quill'],
    ['<title>墨笔 - 智能写作助手</title>', 'mobi.cn', '墨笔'],
    ['<title>Quill Pricing | Plans for all</title>', 'quill.app/product/pricing', 'Quill'],
    ['<title>Acme | Quill</title>', 'acme.com/products/quill', 'Quill'],
    ['<body><svg><title>Menu</title></svg><p>Hello</p><title>Quill</title>', 'pen.app', 'Quill'],
  ])('%s at %s', (html, address, name) => expect(read(html, `https://${address}`).name).toBe(name));
});

describe('the pricing link', () => {
  it.each([
    ['<a href="/blog/pricing-tips">Pricing tips</a><a href="/pricing">Pricing</a>', '/pricing'],
    ['<a href="#pricing">Pricing</a>', '/#pricing'],
    ['<a href="/plans">Plans</a>', '/plans'],
    ['<a href="/de/preise">Preise</a>', '/de/preise'],
    ['<a href="/api/pricing">API pricing</a><a href="/pricing"><b>Pricing</b></a>', '/pricing'],
    ['<a href="https://rival.com/pricing">Their prices are here</a><a href="#">Pricing</a>', null],
    ['<a href="javascript:open()">Pricing</a>', null],
  ])('%s', (html, path) => expect(read(html).pricingUrl).toBe(path && `https://quill.example${path}`));
});

it('resolves pictures against the base, and takes the largest icon', () => {
  const page = read(
    `<base href="/assets/"><link rel="icon" href="small.png" sizes="16x16">
     <link rel="icon" href="icon.png" sizes="192x192"><meta property="og:image" content="card.png">`,
    'https://quill.app/en/',
  );
  expect(page).toMatchObject({
    icon: 'https://quill.app/assets/icon.png',
    image: 'https://quill.app/assets/card.png',
  });
});

describe('a page that stands in for the site', () => {
  it.each([
    ['<title>Page not found | Quill</title>', /not found/],
    ['<title>Hosting</title><p>This account has been suspended.</p>', /suspended/],
    ['<title>Welcome to nginx!</title>', /default page/],
    ['<title>Just a moment...</title>', /check for robots/],
    ['<title>quill.example is for sale</title><p>Buy this domain</p>', /for sale/],
  ])('%s', (html, problem) =>
    expect(read(html)).toMatchObject({ name: null, text: '', problem: expect.stringMatching(problem) }),
  );

  it('is not a page about such pages', () =>
    expect(read('<title>Quill: fix every 404 not found error</title>').problem).toBeNull());
});

describe('a hostile page of the largest size', () => {
  /** Work that grew with the square of the size would take minutes. */
  const MOST_CPU_MS = 2000;
  const fill = (piece) => piece.repeat(MAX_PAGE_BYTES / piece.length);
  const long = (piece) => piece.repeat(1000 / piece.length);

  it.each([
    ['nesting', () => fill('<div>$1')],
    ['stray end tags', () => '<div>'.repeat(290) + fill('</p></b>')],
    ['an attribute', () => `<a href="/" class="${fill('old-')}" style="${long(' ')}">$1/mo</a>`],
    [
      'long classes',
      () => `<div class="${long('a ')}">`.repeat(280) + fill(`<p class="${long('a ')}">$1/mo</p>`),
    ],
    ['digits', () => `<p>$${fill('1,')}</p>`],
    ['entities', () => `<p>${fill('&amp;')}</p>`],
    ['cards', () => fill('<div><h3>Pro</h3><p>$9/month</p><p>Free</p><a href="/pricing">Buy</a></div>')],
    ['cells', () => `<table><tr>${fill('<td>$9</td>')}`],
    ['near claims', () => fill(`<p>${'not use your data, '.repeat(12)}GDPR and SOC 2 II 1 2 train</p>`)],
    ['capitals', () => `<title>a b c d e</title>${fill('A ')}`],
    ['style rules', () => `<style>${fill('.a{text-decoration:line-through}')}</style>`],
  ])('is read quickly: %s', (_, make) => {
    const html = make();
    const before = process.cpuUsage();
    expect(read(html, 'https://quill.example/pricing').problem).toBeNull();
    const { user } = process.cpuUsage(before);
    expect(user / 1000).toBeLessThan(MOST_CPU_MS);
  });
});
