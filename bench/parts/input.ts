import type { Locator, Page } from '@playwright/test';
import { launchBrowser, openPhone, TAKEN_OVER } from '../browser/phone.ts';
import type { Sites } from '../browser/sites.ts';
import { median, ms, report } from '../report.ts';

const MOST_MS = 100;
const VISITS = 5;
const PAUSE_MS = 1000;
/** As a finger does. With none, the click would wait behind the driver's own checks of the press. */
const HELD_MS = 80;

/** From the key or the click to just after the first frame in which the control shows its new state. */
const WATCH = `window.painted = new Promise((resolve) => {
  const control = document.querySelector('[data-timed]');
  const state = () => [control.value, control.checked, control.ariaPressed].join();
  const before = state();
  delete control.dataset.timed;
  const watch = ({ timeStamp }) => requestAnimationFrame(function look() {
    if (state() === before) return requestAnimationFrame(look);
    scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: 'user-blocking' });
  });
  for (const type of ['keydown', 'click']) addEventListener(type, watch, { capture: true, once: true });
}); undefined`;

async function paintedAfter(page: Page, control: Locator, act = () => control.click({ delay: HELD_MS })) {
  await control.scrollIntoViewIfNeeded();
  await page.waitForTimeout(PAUSE_MS);
  await control.evaluate((element) => element.setAttribute('data-timed', ''));
  await page.evaluate(WATCH);
  await act();
  return page.evaluate<number>('painted');
}

/** Each is the first of its kind in a visit, which is the slowest. */
async function visit(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true }).first();
  const box = page.getByRole('combobox', { name: /^Search/ });
  const bookmark = await paintedAfter(page, page.getByRole('button', { name: /^Bookmark / }).first());
  const category = await paintedAfter(page, button('Chatbots'));
  await button('Filters').click();
  const filter = await paintedAfter(page, page.getByRole('checkbox').first());
  await box.focus();
  const key = await paintedAfter(page, box, () => page.keyboard.press('w'));
  return { 'A key press': key, 'A category': category, 'A filter': filter, 'A bookmark': bookmark };
}

export async function input({ product }: Sites) {
  const browser = await launchBrowser();
  const visits: Record<string, number>[] = [];
  try {
    while (visits.length < VISITS) {
      const { page, slowDown, close } = await openPhone(browser);
      await page.goto(product, { waitUntil: 'networkidle' });
      await page.waitForSelector(TAKEN_OVER);
      await slowDown();
      visits.push(await visit(page));
      await close();
    }
  } finally {
    await browser.close();
  }
  for (const name of Object.keys(visits[0] ?? {})) {
    const time = median(visits.map((each) => each[name] ?? NaN));
    report(name, ms(time), { text: `painted within ${MOST_MS} ms`, isMet: time <= MOST_MS });
  }
}
