import { scriptWith } from './support/built-scripts.ts';
import { expect, test as base } from './support/fixtures.ts';
import { cards, toast } from './support/locators.ts';
import { goInApp } from './support/screens.ts';
import { startHost } from './support/static-host.ts';

const test = base.extend({
  host: async ({ site }, use) => {
    const host = await startHost(site);
    await use(host);
    await host.stop();
  },
});
test.use({ siteOptions: { seed: 'starter', env: { TOOLATLAS_SITE_NAME: 'Star "Chart"' } } });

const SAFETY_TEXT = 'hidden ones included';
const entry = (page) => page.locator('script[type=module]');
const saveButton = (page) => page.getByRole('button', { name: 'Save this site' });
const openMyTools = (page) => page.getByRole('button', { name: 'My Bookmarks' }).click();
const errorPage = (page) => page.getByRole('heading', { name: 'Unexpected Application Error!' });

test('a tab that misses a chunk after a deploy reloads into the new build', async ({ page, host }) => {
  await page.goto(host.url, { waitUntil: 'networkidle' });
  await expect(saveButton(page)).toBeVisible();
  host.deploy('next');
  await goInApp(page, '/safety');
  await expect(entry(page)).toHaveAttribute('src', /-next\.js$/);
  await expect(page.getByText(SAFETY_TEXT)).toBeVisible();
});

test('it reloads only once, and not at all while the site is out of reach', async ({ page, host }) => {
  let loads = 0;
  page.on('load', () => loads++);
  await page.goto(host.url);
  for (const text of [SAFETY_TEXT, 'No bookmarked tools yet'])
    await page.route(host.url + (await scriptWith(text)), (route) => route.abort());
  await expect(saveButton(page)).toBeVisible();

  host.isDown = true;
  const checked = page.waitForEvent('requestfailed', (request) => request.url() === `${host.url}/`);
  await goInApp(page, '/safety');
  await checked;
  await expect(errorPage(page)).toBeVisible();
  expect(loads).toBe(1);

  // A cache on the way keeps answering with the old page, though the site has a new one.
  host.isDown = false;
  await page.route(`${host.url}/`, (route) =>
    route.request().isNavigationRequest() ? route.fallback() : route.fulfill({ body: 'Another build' }),
  );
  await page.goto(host.url);
  await goInApp(page, '/safety');
  await expect.poll(() => loads).toBe(3);
  await expect(errorPage(page)).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(loads).toBe(3);

  // A page that still stands is not reloaded unasked.
  await page.getByRole('link', { name: 'Go back to Homepage' }).click();
  // The toast comes from the part that holds the connection banner.
  await expect(page.locator('[data-connection]')).toBeAttached();
  await openMyTools(page);
  await expect(toast(page)).toContainText('This site has been updated');
  // The dialog's own failure, which may also come second, does not take that back.
  await toast(page).evaluate((toasts) => toasts.querySelector('li')?.setAttribute('data-seen', ''));
  await openMyTools(page);
  await expect(toast(page).locator('li:not([data-seen])')).toContainText('This site has been updated');
  expect(loads).toBe(4);
});

test('the save-the-site dialog copies, installs and hides for good @phone-only', async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/');
  await saveButton(page).click();
  const dialog = page.getByRole('dialog', { name: 'Save Star "Chart"' });
  await dialog.getByRole('button', { name: 'Copy URL' }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}/`);

  await dialog.getByRole('button', { name: 'Install App' }).click();
  await expect(dialog).toContainText('This browser offers no install prompt here.');
  // A headless browser makes no offer of its own.
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await dialog.getByRole('button', { name: 'Install App' }).click();
  await expect(dialog).toContainText('Star "Chart" is installed.');

  await dialog.getByRole('button', { name: 'Hide Button' }).click();
  expect(await page.evaluate(() => localStorage.siteBookmarkButtonHidden)).toBe('true');
  await page.reload();
  await expect(page.locator('[data-connection]')).toBeAttached();
  await expect(saveButton(page)).toHaveCount(0);
});

test("the manifest has the site's name and icons of the sizes it states", async ({
  page,
  context,
  request,
}) => {
  await page.goto('/');
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { name, icons } = JSON.parse(data);
  expect(name).toBe('Star "Chart"');
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  for (const { src, sizes } of icons) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow', fillsMirror: true });

  test('a deploy shows at the next load, works offline, and old builds are dropped', async ({
    page,
    host,
  }) => {
    const builds = () =>
      page.evaluate(async () =>
        (await caches.keys()).filter((name) => name.startsWith('app-')).map((name) => name.slice(0, 8)),
      );
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller && localStorage.cachedOverview);

    for (const tag of ['two', 'new']) {
      host.deploy(tag);
      await page.evaluate(async () => {
        const { serviceWorker } = navigator;
        const taken = new Promise((resolve) => serviceWorker.addEventListener('controllerchange', resolve));
        await (await serviceWorker.ready).update();
        await taken;
      });
      // The open tab still finds the code of its own build.
      await openMyTools(page);
      await expect(page.getByRole('dialog', { name: 'My AI Tools' })).toBeVisible();
      await page.reload();
      await expect(entry(page)).toHaveAttribute('src', new RegExp(`-${tag}\\.js$`));
    }
    await expect.poll(builds).toEqual(['app-two-', 'app-new-']);

    host.isDown = true;
    await page.reload();
    await expect(entry(page)).toHaveAttribute('src', /-new\.js$/);
    await expect(cards(page)).toHaveCount(20);
  });
});
