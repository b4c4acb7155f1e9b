import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { openPhone, TAKEN_OVER } from './phone.ts';

/** What Lighthouse applies for "Slow 4G" when it really throttles. */
const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 188_743, uploadThroughput: 86_400 };

/** Notes the time just after the first frame that holds the element. */
const watchFor = (name: string, selector: string) => `
  window.${name} = new Promise((resolve) => requestAnimationFrame(function look() {
    if (!document.querySelector(${JSON.stringify(selector)})?.checkVisibility()) return requestAnimationFrame(look);
    scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' });
  }))`;

const LARGEST_PAINT = `new Promise((resolve) => new PerformanceObserver((list) => resolve(list.getEntries().at(-1).startTime))
  .observe({ type: 'largest-contentful-paint', buffered: true }))`;

/** A first visit on a throttled phone: when the content shows, when the page responds, and what that took. */
export async function firstContent(browser: Browser, url: string, selector: string) {
  const { page, session, slowDown, close } = await openPhone(browser);
  try {
    // A new context starts processes of its own.
    await page.waitForTimeout(1500);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', SLOW_4G);
    await slowDown();
    await page.addInitScript(watchFor('shown', selector));
    await page.addInitScript(watchFor('responds', TAKEN_OVER));
    await page.goto(url, { waitUntil: 'commit' });
    const shownMs = await page.evaluate<number>('shown');
    const respondsMs = Math.max(shownMs, await page.evaluate<number>('responds'));
    const loaded = await page.evaluate(
      (time) =>
        (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
          .filter(({ responseEnd }) => responseEnd < time)
          .map(({ name }) => name),
      respondsMs,
    );
    await page.waitForLoadState('networkidle');

    const inline = await page.locator('script:not([src], [type])').allTextContents();
    const files = loaded.filter((name) => name.endsWith('.js'));
    const scripts = [
      ...inline,
      ...(await Promise.all(files.map(async (file) => (await fetch(file)).text()))),
    ];
    return {
      shownMs,
      respondsMs,
      paintMs: await page.evaluate<number>(LARGEST_PAINT),
      scriptBytes: scripts.reduce((sum, script) => sum + gzipSync(script).length, 0),
      apiRequests: loaded.filter((name) => /\/(rest|functions)\/v1\//.test(name)).length,
    };
  } finally {
    await close();
  }
}
