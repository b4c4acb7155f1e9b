import { fixturePath, readJson, RELEASES, USER } from '../tests/release/fixture.ts';
import { releasedDataFolder } from '../tests/release/released-database.ts';
import { breakBackend } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { cards, results } from './support/locators.ts';
import { gotoWithStorage } from './support/page-state.ts';
import { goInApp } from './support/screens.ts';

const button = (page, name) => page.getByRole('button', { name });
const names = (page) => cards(page).getByRole('heading');

for (const release of RELEASES) {
  const { visitor, signedIn } = readJson(release, 'browser-storage.json');
  const { routes, adminTabs } = readJson(release, 'contract.json').pages;

  test.describe(`on the data of release ${release}`, () => {
    test.use({
      siteOptions: {
        release,
        seed: 'empty',
        isEmbedded: true,
        makeDataFolder: () => releasedDataFolder(release),
      },
    });

    test("a visitor's browser still has their tools, rating, review and choices", async ({ page, site }) => {
      await site.sql("update tools set pricing_model = 'paid' where id = 1");
      await gotoWithStorage(page, '/tool/2', visitor);
      await expect(button(page, 'Rate 4 stars')).toHaveAttribute('aria-pressed', 'true');
      await expect(page.getByRole('main').getByRole('link', { name: /^Back/ })).toHaveAttribute(
        'href',
        '/category/writing',
      );
      await expect(page.getByText('1 footer link click in this browser')).toBeVisible();
      await expect(page.getByText('Your review is waiting for approval')).toBeVisible();
      await button(page, 'Edit your review').click();
      await expect(page.getByRole('textbox', { name: 'Review' })).toHaveValue('Cuts cleanly.');

      await goInApp(page, '/');
      await expect(button(page, '1 saved tool changed')).toBeVisible();
      await expect(button(page, 'My Tools (2)')).toBeVisible();
      await expect(button(page, 'Save this site')).toBeHidden();
      await button(page, '1 saved tool changed').click();
      await expect(page.getByText('Pricing changed from Freemium to Paid.')).toBeVisible();
    });

    test('its offline copy opens while the backend is away', async ({ page }) => {
      await breakBackend(page, /\/(rest|functions)\/v1\//, 'down');
      await gotoWithStorage(page, '/tool/1', visitor);
      await expect(page.locator('[data-connection]')).toContainText('Copy from');
      await expect(page.getByRole('main')).toContainText('English only');
    });

    test('its My Tools file is imported', async ({ page }) => {
      await gotoWithStorage(page, '/', { localStorage: { toolDirectoryBookmarks: '[8]' } });
      await button(page, 'My Tools (1)').click();
      const chooser = page.waitForEvent('filechooser');
      await button(page, 'Import').click();
      await (await chooser).setFiles(fixturePath(release, 'my-tools.json'));
      await expect(results(page)).toContainText('Added 2 tools to My Tools.');
      await expect(names(page)).toHaveCount(3);
      expect((await names(page).allInnerTexts()).toSorted()).toEqual(['Quill', 'Reel', 'Sift']);
    });

    test('the user and the owner are still signed in, and every admin tab has its address', async ({
      page,
    }) => {
      await gotoWithStorage(page, '/account', signedIn);
      await expect(page.getByText(`Signed in as ${USER.email}`)).toBeVisible();
      await expect(page.getByText('Synced with your account.')).toBeVisible();
      await expect(page.getByRole('link', { name: '2 tools in My Tools' })).toBeVisible();

      // An unknown id opens the first tab, so each must open one that has not been open.
      const opened = [];
      const selected = () => page.getByRole('tab', { selected: true }).first().getAttribute('id');
      for (const id of adminTabs) {
        await goInApp(page, `/admin?tab=${id}`);
        await expect.poll(async () => opened.includes(await selected()), id).toBe(false);
        opened.push(await selected());
      }
    });

    test('every address answers as it did', async ({ page, request }) => {
      for (const [path, answer] of Object.entries(routes)) {
        const reply = await request.get(path);
        expect(`${reply.status()} ${reply.headers()['content-type'].split(';')[0]}`, path).toBe(answer);
      }

      // The server gives the app to any address, so only the app can say whether it has the page.
      const notFound = page.getByRole('heading', { name: /Not Found/ });
      await page.goto('/nowhere');
      for (const path of Object.keys(routes).filter((each) => !/\.|^\/all-tools/.test(each))) {
        await goInApp(page, '/nowhere');
        await expect(notFound).toBeVisible();
        await goInApp(page, path);
        await expect(notFound, path).toBeHidden();
      }
    });
  });
}
