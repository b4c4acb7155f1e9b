import { toolPath } from '#domain/tool-path.ts';
import { servePlainApp } from './support/drawn-pages.ts';
import { breakBackend } from './support/faults.ts';
import { expect, standInForTheWeb, test } from './support/fixtures.ts';
import { routeApi } from './support/intercept.ts';
import { button, toast } from './support/locators.ts';
import { expectBriefly } from './support/toasts.ts';

test.use({ siteOptions: { seed: 'starter' } });

const figure = (page, label) => page.getByText(label, { exact: true }).locator('+ dd');

test('a tool has its own meta tags, counts real views and clicks, and can be shared', async ({
  page,
  context,
  site,
}) => {
  const tool = await site.toolNamed('Claude');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`/tool/${tool.id}`);
  await expect(figure(page, 'Page Views')).toHaveText('1');
  await expect(page).toHaveTitle(/^Claude.*ToolAtlas$/);
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', tool.description);
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute('content', /^Claude/);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', site.url + toolPath(tool));

  await standInForTheWeb(context);
  const opened = context.waitForEvent('page');
  await expectBriefly(page, 'Redirecting to Claude', () =>
    page.getByRole('link', { name: 'Try Claude' }).click(),
  );
  const tab = await opened;
  await expect(tab).toHaveURL(tool.url);
  expect(await tab.evaluate(() => [window.opener, document.referrer])).toEqual([null, '']);
  await tab.close();
  await expect(figure(page, 'Click Rate')).toHaveText('100%');

  await expectBriefly(page, 'Link copied!', () => page.getByRole('button', { name: 'Share' }).click());
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(site.url + toolPath(tool));

  await page.getByRole('link', { name: 'View More' }).click();
  await expect(page.getByRole('heading', { name: 'Best Chatbots AI Tools' })).toBeVisible();
});

test('rating again changes the rating, and a failure says so @phone-only', async ({ page, site }) => {
  const { id } = await site.addTool();
  const summary = page.getByRole('heading', { level: 1 }).locator('+ div');
  await page.goto(`/tool/${id}`);
  await expect(summary).toContainText('Not rated yet');
  await page.getByRole('button', { name: 'Rate 5 stars' }).click();
  await expect(toast(page)).toContainText('Thanks for rating!');
  await expect(summary).toContainText('5.0 (1)');

  await page.reload();
  await expect(page.getByRole('button', { name: 'Rate 5 stars' })).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('button', { name: 'Rate 3 stars' }).click();
  await expect(summary).toContainText('3.0 (1)');
  await expect(figure(page, 'Rating')).toHaveText('3.0 (1)');

  await breakBackend(page, /rate_tool/, 500);
  await page.getByRole('button', { name: 'Rate 1 star' }).click();
  await expect(toast(page)).toContainText('Rating Failed');
  await expect(page.getByRole('button', { name: 'Rate 3 stars' })).toHaveAttribute('aria-pressed', 'true');
});

test('a phone shows the price and the way out at once, and leads on to cheaper tools @phone-only', async ({
  page,
  site,
}) => {
  const { id: category_id } = await site.addCategory('Beekeeping');
  const priced = (name, starting_price, price_currency = 'USD') => ({
    name,
    category_id,
    starting_price,
    price_currency,
    price_period: 'month',
    description: 'Counts the bees in a hive from a photograph. '.repeat(11).trim(),
  });
  const [tool] = await site.addTools([
    priced('Hive', 20),
    priced('Comb', 12),
    priced('Drone', 30),
    priced('Wabe', 5, 'EUR'),
  ]);
  await page.goto(`/tool/${tool.id}-an-older-name`);
  const actions = page.getByRole('region', { name: 'Quick Actions' });
  await expect(actions.getByText('From $20/month')).toBeInViewport();
  await expect(page.getByRole('link', { name: 'Visit Website' })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('region', { name: 'Unknown so far' })).toContainText('Free plan');

  await page.getByRole('link', { name: 'All alternatives' }).click();
  await button(page, 'Cheaper').click();
  await page.reload();
  const listed = page.getByRole('list', { name: 'Alternatives' }).locator('> li');
  await expect(listed).toHaveText([/^Comb.*Cheaper by \$8\/month/]);
  await page.getByRole('link', { name: 'Comb', exact: true }).click();
  await page.getByRole('link', { name: 'Back to results' }).click();
  await expect(page).toHaveURL(`/tool/${tool.id}/alternatives?only=cheaper`);
  await page.getByRole('link', { name: 'Compare Comb with Hive' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hive vs Comb');
});

test('a failure other than a missing tool offers another try', async ({ page, site }) => {
  const { id } = await site.toolNamed('Cursor');
  await servePlainApp(page);
  const backend = await breakBackend(page, /\/rest\/v1\//, 500);
  await page.goto(`/tool/${id}`);
  await expect(page.getByRole('heading', { name: 'Oops! Something went wrong' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Go back to Homepage' })).toBeVisible();
  await backend.recoverBy(page.getByRole('main').getByRole('button', { name: 'Try again' }));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cursor');
});

test('a page that cannot be drawn shows the fallback', async ({ page }) => {
  await servePlainApp(page);
  await routeApi(page, /get_tool/, (route) => route.fulfill({ json: { id: 1 } }));
  await page.goto('/tool/1');
  await expect(page.getByRole('heading', { name: 'Unexpected Application Error!' })).toBeVisible();
});
