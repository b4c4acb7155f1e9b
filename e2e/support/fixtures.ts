import { test as base, expect } from '@playwright/test';
import { waitingForTheApp } from './drawn-pages.ts';
import { holdFont, paintLess, whilePainted } from './painting.ts';
import { borrowContext } from './reused-context.ts';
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

/** The mirror fills a second after each load, and from then on answers in a failing server's place. This keeps it empty. */
function holdSiteCopy() {
  const send = fetch.bind(window);
  window.fetch = (address, options) =>
    address === '/offline-copy.json' ? new Promise(() => {}) : send(address, options);
}

/**
 * The tests of one file share a `site`, and run in order. `test.use({ siteOptions })` configures it.
 * The browser makes no offline copy without `test.use({ fillsMirror: true })`, and loads no font without `loadsFont`.
 * Any uncaught error or breach of the content security policy fails the test.
 */
export const test = base.extend({
  siteOptions: [{}, { option: true }],
  fillsMirror: [false, { option: true }],
  loadsFont: [false, { option: true }],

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

  // Between tests Playwright clears routes, scripts and the clock, but a service worker's traces stay.
  context: async (
    { context: reused, browser, serviceWorkers, fillsMirror, loadsFont, site },
    use,
    testInfo,
  ) => {
    const context = serviceWorkers === 'allow' ? await browser.newContext() : reused;
    const giveBack = context === reused ? await borrowContext(context, site.url) : () => context.close();
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    context.on('page', waitingForTheApp).pages().forEach(waitingForTheApp);
    await context.addInitScript(paintLess);
    if (!fillsMirror) await context.addInitScript(holdSiteCopy);
    if (!loadsFont) await context.addInitScript(holdFont);
    await use(context);
    // This comes first, since a test's own scripts may fail on the blank page that follows.
    expect.soft(faults).toEqual([]);
    for (const [index, page] of testInfo.errors.length > 0 ? context.pages().entries() : [])
      await whilePainted(page, () =>
        page.screenshot({ path: testInfo.outputPath(`failed-${index + 1}.png`) }),
      );
    await giveBack();
  },
});

export { expect };
