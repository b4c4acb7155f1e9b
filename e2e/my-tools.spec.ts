import { expect, test } from './support/fixtures.ts';
import { card, cards, results, toast } from './support/locators.ts';
import { pressInToast } from './support/toasts.ts';

const myTools = (page, count) => page.getByRole('button', { name: `My Tools (${count})` });

test('bookmarks are counted, listed, removed and kept in step across tabs @phone-only', async ({
  page,
  context,
  site,
}) => {
  const [claude, cursor] = [await site.toolNamed('Claude'), await site.toolNamed('Cursor')];
  const other = await context.newPage();
  await other.goto(`/tool/${cursor.id}`);
  await other.getByRole('button', { name: 'Bookmark Cursor' }).click();
  await expect(toast(other)).toContainText('Added to My Tools!');

  await page.bringToFront();
  await page.goto('/');
  await card(page, 'Claude').getByRole('button', { name: 'Bookmark Claude' }).click();
  await expect(toast(page)).toContainText('Claude has been added to your bookmarks');
  expect(await page.evaluate(() => localStorage.toolDirectoryBookmarks)).toBe(`[${cursor.id},${claude.id}]`);
  await expect
    .poll(async () => (await site.toolNamed('Claude')).bookmark_count)
    .toBe(claude.bookmark_count + 1);

  await myTools(page, 2).click();
  await expect(results(page)).toContainText('Your 2 bookmarked AI tools');
  await pressInToast(page, 'Dismiss', async () => {
    await card(page, 'Cursor').getByRole('button', { name: 'Delete Bookmark' }).click();
    await expect(cards(page)).toHaveCount(1);
    await expect(other.getByRole('button', { name: 'Bookmark Cursor' })).toHaveAttribute(
      'aria-pressed',
      'false',
    );
  });
  const opener = page.getByRole('button', { name: 'My Bookmarks' });
  await opener.click();
  const dialog = page.getByRole('dialog', { name: 'My AI Tools' });
  await expect(dialog.getByRole('link', { name: 'Claude' })).toHaveAttribute('href', claude.url);
  await dialog.getByRole('button', { name: 'Remove bookmark for Claude' }).click();
  await expect(dialog).toContainText('No bookmarked tools yet');
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(opener).toBeFocused();
  await expect(results(page)).toContainText('No Bookmarked Tools');
});

test('the badge stops at 99+', async ({ page }) => {
  await page.addInitScript(
    () =>
      (localStorage.toolDirectoryBookmarks = JSON.stringify(Array.from({ length: 100 }, (_, n) => n + 1))),
  );
  await page.goto('/');
  await expect(page.getByRole('button', { name: 'My Bookmarks' })).toContainText('99+');
});

const BROKEN_STORAGE = {
  corrupt: () => (Storage.prototype.getItem = () => '{"broken'),
  'of the wrong shape': () => (Storage.prototype.getItem = () => '[null,{"id":[]},"x",-1]'),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    }),
  forbidden: () => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`storage that is ${state} breaks no page`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto('/');
    await card(page, 'Claude').getByRole('button', { name: 'Bookmark Claude' }).click();
    await expect(toast(page)).toContainText('Bookmark added');
    await myTools(page, 1).click();
    await expect(cards(page)).toHaveCount(1);
    await cards(page).getByRole('link', { name: 'Learn More' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Claude');
  });
}
