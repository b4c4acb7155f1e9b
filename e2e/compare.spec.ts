import { expect, test } from './support/fixtures.ts';
import { buttonLike } from './support/locators.ts';
import { clipboard, countCalls } from './support/page-state.ts';
import { goInApp } from './support/screens.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

test.beforeEach(({ context }) => context.grantPermissions(['clipboard-read', 'clipboard-write']));

test('tools are compared side by side, at an address that can be shared @phone-only', async ({
  page,
  site,
}) => {
  const [claude, cursor] = [await site.toolNamed('Claude'), await site.toolNamed('Cursor')];
  const bare = await site.addTool({
    name: MARKUP,
    pros: [MARKUP],
    has_api: false,
    created_at: '2024-01-01',
    updated_at: '2024-03-15T12:00:00Z',
  });
  const table = page.getByRole('table', { name: 'Comparison' });
  const row = (name) =>
    table
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
      .getByRole('cell');
  const calls = countCalls(page, 'compare_tools');
  const searches = countCalls(page, 'list_tools');

  await page.goto(`/compare?tools=${bare.id},${claude.id},${bare.id},999999,x`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${MARKUP} vs Claude`);
  await expect(page.getByText('2 tools in this link could not be found.')).toBeVisible();
  await expect(row('Open source').first()).toHaveText('Unknown');
  await expect(row('API')).toHaveText(['No', 'Yes']);
  await expect(row('Free plan')).toHaveText(['Unknown', 'Yes Going by its pricing model']);
  await expect(row('Pros').first()).toHaveText(MARKUP);
  await expect(row('Facts last updated').first()).toHaveText('Mar 15, 2024');
  await expect(row('Facts last updated').last()).toHaveText('Unknown');
  expect([calls.length, searches.length]).toEqual([1, 0]);

  await page.getByRole('searchbox', { name: 'Add a tool' }).fill('cursor');
  await page.getByRole('button', { name: 'Add Cursor', exact: true }).click();
  await expect(row('API')).toHaveCount(3);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  await buttonLike(table, `Remove ${MARKUP}`).click();
  await expect(row('API')).toHaveCount(2);
  await buttonLike(page, 'Copy link').click();
  await expect.poll(() => clipboard(page)).toBe(`${site.url}/compare?tools=${claude.id},${cursor.id}`);

  await page.goto('/compare?tools=1,2,3,4,5');
  await expect(row('API')).toHaveCount(4);
  await expect(page.getByText('the rest are left out')).toBeVisible();
  await table.getByRole('link').first().click();
  await page.getByRole('link', { name: 'Back to results' }).click();
  await expect(page).toHaveURL('/compare?tools=1,2,3,4,5');

  await goInApp(page, `/tool/${claude.id}`);
  await page
    .getByRole('link', { name: /^Compare .* with Claude$/ })
    .first()
    .click();
  await expect(row('API')).toHaveCount(2);
  await page.goto(`/compare?tools=${claude.id}`);
  await expect(page.getByText('Choose another tool')).toBeVisible();
});

test('cards collect in a tray, and the comparison can show only what differs @phone-only', async ({
  page,
  site,
}) => {
  const facts = { company: 'Inkworks', has_api: true };
  await site.addTools([
    { name: 'Zyx Quill', ...facts, open_source: true },
    { name: 'Zyx Nib', ...facts, open_source: false },
  ]);
  await page.goto('/search?q=zyx');
  for (const name of ['Zyx Quill', 'Zyx Nib']) await buttonLike(page, `Compare ${name}`).click();
  await page.reload();
  await buttonLike(page, 'Bookmark Zyx Quill').click();
  const tray = await page.getByRole('complementary', { name: 'Tools to compare' }).boundingBox();
  const toast = await page.getByRole('listitem').filter({ hasText: 'Bookmark added' }).boundingBox();
  expect(toast.y + toast.height).toBeLessThanOrEqual(tray.y);
  await page.getByRole('link', { name: 'Compare 2' }).click();
  await expect(page.getByRole('rowheader', { name: 'Company' })).toBeVisible();
  await buttonLike(page, 'Differences').click();
  await expect(page.getByRole('rowheader')).toHaveText(['Open source', 'Website']);
  await page.reload();
  await buttonLike(page, 'Remove Zyx Nib').click();
  await expect(page.getByText('Choose another tool')).toBeVisible();
  await page.goBack();
  await expect(buttonLike(page, 'Compare Zyx Nib')).toHaveAttribute('aria-pressed', 'false');

  await expect(page.getByRole('complementary', { name: 'Tools to compare' })).toBeVisible();
  await goInApp(page, '/contact');
  await expect(buttonLike(page, 'Send Message')).toBeVisible();
  await expect(page.getByRole('complementary', { name: 'Tools to compare' })).toBeHidden();
});
