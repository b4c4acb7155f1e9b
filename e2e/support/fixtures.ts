import { test as base, expect } from '@playwright/test';
import { waitingForTheApp } from './drawn-pages.ts';
import { sitePool } from './site-pool.ts';

/**
 * Answers for every other host, which the browser cannot otherwise reach, so that a link out can be followed.
 * Any route turns the browser's cache off and sends each request through Playwright, so it is not the default.
 */
export function standInForTheWeb(context) {
  return context.route(
    (url) => url.hostname !== '127.0.0.1',
    (route) => route.fulfill({ contentType: 'text/html', body: '<title>Stand-in</title>' }),
  );
}

/** With no GPU, blurs, masks and glows are a tenth of the tests' work. The transform lays children out as the blur does. */
function paintLess() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    [class*=backdrop-blur] { backdrop-filter: none; transform: translate(0) }
    .fade-end { mask: none }
    .night-glow:empty, .starry { visibility: hidden }`);
  document.adoptedStyleSheets = [sheet];
}

/**
 * The tests of one file share a `site`, and run in order. `test.use({ siteOptions })` configures it.
 * Any uncaught error or breach of the content security policy fails the test.
 */
export const test = base.extend({
  siteOptions: [{}, { option: true }],

  sites: [
    async ({}, use) => {
      const sites = sitePool();
      await use(sites);
      await sites.stop();
    },
    { scope: 'worker' },
  ],

  site: async ({ sites, siteOptions }, use, { file }) => {
    const site = await sites.siteFor(file, siteOptions);
    await site.sql('delete from private.rate_hits');
    await use(site);
  },

  baseURL: ({ site }, use) => use(site.url),

  // Between tests Playwright clears storage, the HTTP cache, routes, scripts and the clock, but a service worker's traces stay.
  context: async ({ context: reused, browser, serviceWorkers }, use) => {
    const context = serviceWorkers === 'allow' ? await browser.newContext() : reused;
    await Promise.all([context.clearPermissions(), context.setOffline(false)]);
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    context.on('page', waitingForTheApp).pages().forEach(waitingForTheApp);
    await context.addInitScript(paintLess);
    await use(context);
    // An open page would go on writing while the next test's database is reset.
    if (context !== reused) await context.close();
    await Promise.all(reused.pages().map((page) => page.goto('about:blank', { waitUntil: 'commit' })));
    expect(faults).toEqual([]);
  },
});

export { expect };
