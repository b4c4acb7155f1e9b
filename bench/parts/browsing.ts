import { errors, type CDPSession, type Page } from '@playwright/test';
import { CONTENT, launchBrowser, openPhone, TAKEN_OVER } from '../browser/phone.ts';
import type { Sites } from '../browser/sites.ts';
import { time } from '../measure.ts';
import { ms, report } from '../report.ts';

/** Less than any delay after which the app gives up on the network and falls back on what it has stored. */
const PATIENCE_MS = 3000;
const NAVIGATIONS = 200;
const WARM_UP_NAVIGATIONS = 80;
const MOST_GROWTH = 0.1;
const CARD_LINKS = 'section[aria-labelledby=results-heading] article a[href^="/tool/"]:not([target])';

async function reportDrawn(what: string, draw: () => Promise<unknown>) {
  const elapsed = await time(draw).catch((error: unknown) => {
    if (error instanceof errors.TimeoutError) return Infinity;
    throw error;
  });
  const isMet = elapsed < PATIENCE_MS;
  report(what, isMet ? ms(elapsed) : 'waited', { text: 'drawn from cache', isMet });
}

async function fromCache(page: Page, { product, whileSilent }: Sites) {
  const shown = (selector: string) => page.locator(selector).first().waitFor({ timeout: PATIENCE_MS });
  const replied = async (pattern: RegExp) => (await page.waitForResponse(pattern)).finished();

  const link = page.locator(CARD_LINKS).first();
  await Promise.all([replied(/get_tool/), link.hover()]);
  await whileSilent(() =>
    reportDrawn('A hovered card, server silent', () => link.click().then(() => shown(CONTENT.tool))),
  );
  await page.goto(product);
  await page.waitForSelector(TAKEN_OVER);

  const next = page.getByRole('button', { name: 'Next' });
  await Promise.all([replied(/p_page=2/), next.scrollIntoViewIfNeeded()]);
  const secondPage = 'section[aria-busy=false] [aria-label="Page 2"][aria-current]';
  await whileSilent(() =>
    reportDrawn('The next page, server silent', () => next.click().then(() => shown(secondPage))),
  );

  const comeBack = () => page.goto(product, { waitUntil: 'commit' }).then(() => shown(CONTENT.card));
  await page.goto('about:blank');
  await whileSilent(() => reportDrawn('A return visit, server silent', comeBack));
}

/** Opens each card of the list in turn and goes back. Returns the heap that a collection then leaves, in MB. */
async function heapAfter(page: Page, session: CDPSession, navigations: number) {
  for (let round = 0; round < navigations / 2; round++) {
    await page
      .locator(CARD_LINKS)
      .nth(round % 20)
      .dispatchEvent('click');
    await page.locator(CONTENT.tool).first().waitFor();
    await page.goBack();
  }
  await page.locator(CARD_LINKS).first().waitFor();
  await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

export async function browsing(sites: Sites) {
  const browser = await launchBrowser();
  try {
    const { page, session } = await openPhone(browser);
    await page.goto(sites.product);
    await page.waitForSelector(TAKEN_OVER);
    await page.evaluate('navigator.serviceWorker.ready');
    await page.waitForLoadState('networkidle');
    await fromCache(page, sites);
    await page.waitForSelector(TAKEN_OVER);

    const before = await heapAfter(page, session, WARM_UP_NAVIGATIONS);
    const after = await heapAfter(page, session, NAVIGATIONS);
    report(`Heap over ${NAVIGATIONS} navigations`, `${before.toFixed(1)} MB to ${after.toFixed(1)} MB`, {
      text: `at most ${MOST_GROWTH * 100}% more`,
      isMet: after <= before * (1 + MOST_GROWTH),
    });
  } finally {
    await browser.close();
  }
}
