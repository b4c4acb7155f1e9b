import { breakBackend } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { card, cards, categoryButton, results, searchBox, toast } from './support/locators.ts';
import { expectLoaded } from './support/screens.ts';
import { expectBriefly } from './support/toasts.ts';

test.use({ siteOptions: { seed: 'starter' } });

const heading = (page) => results(page).getByRole('heading', { level: 2 });
const trending = (page) => page.getByRole('region', { name: 'Trending Now' });

test('the search box and the first cards show without scrolling, with real counts @phone', async ({
  page,
  site,
}) => {
  const [{ total }] = await site.sql('select count(*)::int as total from tools');
  await page.goto('/');
  await expect(searchBox(page)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('article').first()).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('banner').first()).toContainText(`${total} tools`);
  await expect(results(page)).toContainText(`Showing ${total} results`);
  await expect(page.getByRole('region', { name: 'Featured AI Tools' }).getByRole('article')).toHaveCount(6);
  await expect(trending(page).getByRole('article')).toHaveCount(6);
  await expect(
    cards(page)
      .first()
      .getByText(/^(Free|Freemium|Paid|Free trial)$/),
  ).toBeVisible();

  const names = (scope) => scope.getByRole('heading', { level: 3 }).allTextContents();
  const shelved = [
    ...(await names(page.getByRole('region', { name: 'Featured AI Tools' }))),
    ...(await names(trending(page))),
  ];
  expect((await names(results(page))).slice(0, 12).filter((name) => shelved.includes(name))).toEqual([]);

  const heights = await cards(page).evaluateAll((all) => all.map((each) => each.clientHeight));
  expect([heights.length, new Set(heights).size]).toEqual([20, 1]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

test('a search and a category replace each other, and Back undoes each @phone-only', async ({ page }) => {
  await page.goto('/');
  await searchBox(page).press('Enter');
  await expect(toast(page)).toContainText('Please enter a keyword');

  await categoryButton(page, 'Coding').click();
  await expect(heading(page)).toHaveText('Best Coding AI Tools');
  await expect(page.getByText('Featured AI Tools')).toBeHidden();

  await searchBox(page).fill('midjourney');
  await expect(heading(page)).toHaveText('Search Results for "midjourney"');
  await expect(cards(page).first()).toHaveAccessibleName('Midjourney');
  await expect(categoryButton(page, 'All')).toHaveAttribute('aria-pressed', 'true');

  await searchBox(page).fill('qzxv%_\\');
  await expect(results(page)).toContainText('No Tools Found');

  await page.goBack();
  await expect(heading(page)).toHaveText('Best Coding AI Tools');
  await expect(searchBox(page)).toHaveValue('');
});

test('a search that looks like a number, a value or a filter is still text', async ({ page, site }) => {
  await page.goto('/');
  for (const text of ['007', '{}', 'in.(x)']) {
    const { name } = await site.addTool({ description: `Says ${text} here.` });
    await searchBox(page).fill(text);
    await expect(cards(page).first()).toHaveAccessibleName(name);
  }
});

test('/?search= is read and replaced with /, and the address then carries the view', async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/?category=Voice%20%26%20Music');
  await expect(heading(page)).toHaveText('Best Voice & Music AI Tools');
  await expect(page).toHaveURL(`${site.url}/`);

  await page.getByLabel('Sort by').selectOption('Newest');
  await expect(page.getByLabel('Sort by')).toHaveValue('newest');
  await expectBriefly(page, 'Copied!', () => page.getByRole('button', { name: 'Copy link' }).click());
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${site.url}/category/voice-music?sort=newest`,
  );
  await expect(page).toHaveURL('/category/voice-music?sort=newest');

  await page.goto('/?search=video&category=Coding&page=999');
  await expect(searchBox(page)).toHaveValue('video');
  await expect(page.getByRole('button', { name: 'Next' })).toBeDisabled();
  await expect(cards(page).first()).toBeVisible();
  await expect(page).toHaveURL(/\/search\?q=video&page=\d$/);

  await page.goto('/tag/open-source');
  await expect(heading(page)).toHaveText('AI tools tagged "open source"');
  await expect(cards(page).first()).toBeVisible();
});

test("reload, Back and 'Back to results' restore the view and the scroll position @phone", async ({
  page,
}) => {
  await page.goto('/');
  await trending(page).getByRole('button', { name: 'This Month' }).click();
  await page.getByLabel('Sort by').selectOption('Most Popular');
  await page.getByRole('button', { name: 'Page 3', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Page 3', exact: true })).toHaveAttribute(
    'aria-current',
    'page',
  );
  await expect(results(page)).toHaveAttribute('aria-busy', 'false');
  await page.getByLabel('Sort by').selectOption('Newest');
  await expect(page.getByRole('button', { name: 'Page 1', exact: true })).toHaveAttribute(
    'aria-current',
    'page',
  );
  await page.getByRole('button', { name: 'Next' }).click();
  const isOnPageTwo = () =>
    expect(page.getByRole('button', { name: 'Page 2', exact: true })).toHaveAttribute('aria-current', 'page');
  await isOnPageTwo();
  await page.getByRole('button', { name: 'Filters' }).click();
  await expect(page.getByRole('group', { name: 'Filters' })).toContainText('Platform');
  await expectLoaded(page);

  const link = cards(page)
    .nth(10)
    .getByRole('link', { name: /Learn More/ });
  await link.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const top = await page.evaluate(() => Math.round(scrollY));
  async function expectRestored() {
    await isOnPageTwo();
    await expect(page.getByLabel('Sort by')).toHaveValue('newest');
    await expect(page.getByRole('group', { name: 'Filters' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'This Month', pressed: true })).toBeVisible();
    await expect.poll(() => page.evaluate(() => Math.round(scrollY))).toBe(top);
  }

  for (const goBack of [
    () => page.goBack(),
    () => page.getByRole('link', { name: 'Back to results' }).click(),
  ]) {
    await link.click();
    await expect(page.getByRole('heading', { name: 'Quick Actions' })).toBeVisible();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await goBack();
    await expectRestored();
  }
  // On a phone the month's note is a line longer than the one that says it is loading.
  const month = await breakBackend(page, /get_trending/, 'hanging');
  await page.reload();
  await page.waitForFunction((y) => Math.round(scrollY) === y && !document.querySelector('.skeleton'), top);
  await month.set('up');
  await expectLoaded(page);
  await expectRestored();

  await page.getByRole('banner').getByRole('link', { name: 'ToolAtlas' }).first().click();
  await expect(searchBox(page)).toBeInViewport();
});

test('a link to a later page opens at its list, which says when it is out of date @phone-only', async ({
  page,
}) => {
  await page.goto('/?page=7');
  await expect(heading(page)).toBeInViewport();
  const visit = await cards(page)
    .nth(1)
    .getByRole('link', { name: /^Visit/ })
    .boundingBox();
  for (const name of ['My Bookmarks', 'Save this site']) {
    const floating = await page.getByRole('button', { name }).boundingBox();
    expect(floating.x + floating.width, name).toBeLessThan(visit.x / 3);
  }

  const row = trending(page).locator('.snap-x');
  const last = trending(page)
    .getByRole('link', { name: /Learn More/ })
    .last();
  await last.scrollIntoViewIfNeeded();
  await expect.poll(() => row.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(1000);
  await last.click();
  await expect(page.getByRole('heading', { name: 'Quick Actions' })).toBeVisible();
  await page.goBack();
  await expect(last).toBeInViewport();

  const backend = await breakBackend(page, /list_tools/, 'hanging');
  await searchBox(page).fill('midjourney');
  await expect(results(page).getByRole('status')).toHaveText('Loading AI tools...');
  await expect(results(page).locator('.outdated')).toHaveCSS('opacity', '0.35');
  await backend.set('up');
  await expect(results(page).getByRole('status')).toHaveText(/^Showing (1 result|\d+ results)$/);

  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'))));
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(toast(page).getByRole('textbox')).toHaveValue(/\/search\?q=midjourney$/);
});

test('a phone nudges the category strip and scrolls to the search after a pick @phone-only', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.addInitScript(() => {
    window.stops = [];
    addEventListener(
      'scrollend',
      ({ target }) => target.ariaLabel === 'Categories' && window.stops.push(Math.round(target.scrollLeft)),
      true,
    );
  });
  await page.goto('/');
  await expect.poll(() => page.evaluate(() => window.stops.at(-1))).toBe(0);
  expect(await page.evaluate(() => Math.max(...window.stops))).toBe(100);

  await categoryButton(page, 'Chatbots').click();
  await expect.poll(async () => Math.round((await page.getByRole('search').boundingBox()).y)).toBe(120);
});

test.describe('a demo', () => {
  test.use({ siteOptions: { seed: 'demo' } });

  test('says that it is one, and a different labelled sponsor leads each page', async ({ page }) => {
    await page.goto('/');
    await expect(page.getByText('The sponsors, ratings and activity here are fictional.')).toBeVisible();
    await expect(cards(page).first()).toHaveAccessibleName(/^Demo /);
    const leader = await cards(page).first().getAttribute('aria-label');
    await expect(results(page).getByText('Sponsored', { exact: true })).toHaveCount(1);
    await expect(card(page, leader).getByRole('link', { name: /Visit/ })).toHaveAttribute(
      'rel',
      /^sponsored /,
    );
    await page.getByRole('button', { name: 'Next' }).click();
    await expect(cards(page).first()).toHaveAccessibleName(new RegExp(`^(?!${leader})Demo `));

    const thisWeek = await trending(page).getByRole('heading', { level: 3 }).allTextContents();
    await trending(page).getByRole('button', { name: 'All Time' }).click();
    await expect(trending(page).getByRole('heading', { level: 3 })).not.toHaveText(thisWeek);
    await expect(trending(page).getByRole('article').last()).toContainText('#6');
  });
});
