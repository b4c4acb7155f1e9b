import { randomUUID } from 'node:crypto';
import { ROUTES } from '#config/paths.ts';
import { ok } from '../tests/support/clients.ts';
import { expectAccessibleWhenLoaded, violations } from './support/accessibility.ts';
import { adminPanel, adminTab, openAdmin, shortenFileScan } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';
import { card, cards, results, searchBox } from './support/locators.ts';
import { adminTabIds, expectLoaded, goInApp, openTab } from './support/screens.ts';

test.use({ loadsFont: true, siteOptions: { seed: 'demo' } });
test.slow();

const button = (scope, name) => scope.getByRole('button', { name }).first();
const press = (scope, name) => button(scope, name).click();
const dialog = (page) => page.getByRole('dialog').last();

async function show(page, path) {
  const title = await page.title();
  await goInApp(page, path);
  await expect(page).not.toHaveTitle(title);
}

const LINK = randomUUID();
const { admin: _admin, adminPortal: _portal, ...PUBLIC_ROUTES } = ROUTES;
const BUYERS_TOKEN = randomUUID();
const ADDRESSES = {
  ...PUBLIC_ROUTES,
  category: '/category/translation',
  tool: '/tool/1',
  alternatives: '/tool/1/alternatives',
  collection: '/best/tools-for-podcasters',
  compare: '/compare?tools=1,2,3',
  sharedTools: '/shared-tools?tools=1,2,3',
  sponsorReport: `/sponsor-report#${BUYERS_TOKEN}`,
  submissionStatus: `/submission#${LINK}`,
  maker: `/maker#${LINK}`,
};

test('every public page is accessible', async ({ page, site }) => {
  await site.sql(
    `insert into tool_reviews (tool_id, rating, title, content) values (1, 4, 'Handy', 'It saves me time.')`,
  );
  await site.sql('update sponsor_buyers set token = $1 where id = 1', [BUYERS_TOKEN]);
  await site.sql(
    `insert into private.submission_statuses (token, submission_id, name, url, submitted_at, decided_at, reason)
     values ($1, 0, 'Abacus', 'https://abacus.example', now(), now(), 'Out of scope.')`,
    [LINK],
  );
  await site.sql(
    `insert into private.claim_links (token, tool_id, email, expires_at)
     select $1, id, 'ada@' || private.host_of(url), now() + interval '1 day' from tools where id = 1`,
    [LINK],
  );
  await page.goto('/nowhere');
  await expect(page.getByRole('contentinfo')).toBeVisible();
  await expectAccessibleWhenLoaded(page, 'not found');
  for (const [route, address] of Object.entries(ADDRESSES)) {
    await show(page, address);
    await expectAccessibleWhenLoaded(page, route);
  }
  await page.setViewportSize({ width: 320, height: 640 });
  await show(page, '/category/translation');
  await press(page, 'Menu');
  await expectAccessibleWhenLoaded(page, 'the phone menu');
});

test('every admin tab is accessible', async ({ page, site }) => {
  const { id } = await site.addTool({ name: 'Doubtful', url: 'https://bit.ly/doubtful' });
  await site.sql(`insert into tool_reports (tool_id, reason, note) values ($1, 'other', 'Have a look.')`, [
    id,
  ]);
  await ok(
    site.anon.rpc('submit_review', {
      p_tool_id: 2,
      p_rating: 5,
      p_content: 'Good.',
      p_browser_id: randomUUID(),
    }),
  );
  await site.addTool({ name: 'Unwanted' });

  await shortenFileScan(page);
  await openAdmin(page, site, 'tools');
  await press(page, 'Delete Unwanted');
  await press(dialog(page), 'Delete');
  await expect(dialog(page)).toBeHidden();
  // The button that opened the dialog has gone with its row.
  await expect(page.getByRole('main')).toBeFocused();
  await press(page, 'Scan Doubtful');
  await expect(button(page, 'Mark Safe: Doubtful')).toBeVisible();

  for (const tab of await adminTabIds(page)) {
    await openTab(page, tab);
    await expectAccessibleWhenLoaded(page, tab);
  }
});

test('the check finds a nameless button, an empty link and faint text in the last of many like cards', async ({
  page,
}) => {
  await page.goto('/category/translation');
  await expectLoaded(page);
  await cards(page)
    .last()
    .evaluate((last) => {
      last.querySelector('p').style.color = 'color-mix(in srgb, currentColor 30%, transparent)';
      last.after(document.createElement('button'));
      last.querySelector('a[aria-label]').setAttribute('aria-label', '');
      last.querySelector('a[aria-label] span').textContent = '';
    });
  expect((await violations(page)).map((found) => found.split(':')[0])).toEqual(
    expect.arrayContaining(['button-name', 'link-name', 'color-contrast, light', 'color-contrast, dark']),
  );
});

const MOST_TAB_STOPS = 60;

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let stops = 0; stops < MOST_TAB_STOPS; stops++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The Tab key does not reach ${target}.`);
}

test('the keyboard alone leads from a search to a tool, into a dialog and back', async ({ page }) => {
  const { keyboard } = page;
  const main = page.getByRole('main');
  await page.goto('/');
  await expect(cards(page).first()).toBeVisible();
  const names = await cards(page).getByRole('heading').allTextContents();
  await expect(cards(page).getByRole('link', { name: /^Learn More/ })).toHaveText(
    names.map((name) => `Learn More about ${name}`),
  );

  await keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await keyboard.press('Enter');
  await keyboard.press('Tab');
  await expect(searchBox(page)).toBeFocused();
  await keyboard.type('midjourney');
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('Midjourney');
  await expect(results(page).getByRole('heading').first()).toContainText('"midjourney"');
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Midjourney');
  await expect(main).toBeFocused();

  await keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Back to results' })).toBeFocused();
  await keyboard.press('Enter');
  await expect(searchBox(page)).toHaveValue('midjourney');
  await expect(main).toBeFocused();
  await tabTo(page, card(page, 'Midjourney').getByRole('link', { name: 'Learn More about Midjourney' }));
  await keyboard.press('Enter');

  await tabTo(page, button(page, 'Correct, report or claim'));
  await keyboard.press('Enter');
  await expect(button(dialog(page), 'Correct')).toBeFocused();
  await keyboard.press('Shift+Tab');
  await expect(button(dialog(page), 'Close')).toBeFocused();
  await keyboard.press('Escape');
  await expect(button(page, 'Correct, report or claim')).toBeFocused();
});

test('Page Down on an admin tab scrolls the page', async ({ page, site }) => {
  await page.setViewportSize({ width: 800, height: 400 });
  await openAdmin(page, site, 'categories');
  await adminTab(page, 'Tools').click();
  await expectLoaded(page);
  await page.keyboard.press('PageDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(page).toHaveURL(/tab=tools/);
});

test('a tab at the foot of the sidebar opens at the top of its page', async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 400 });
  await openAdmin(page, site, 'categories');
  await adminTab(page, 'Health').dispatchEvent('click');
  await expect(adminTab(page, 'Health')).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('the admin tabs follow the arrow keys, and Tab leads into the panel', async ({ page, site }) => {
  const { keyboard } = page;
  await openAdmin(page, site, 'categories');
  await tabTo(page, adminTab(page, 'Categories'));
  await keyboard.press('End');
  await expect(page.getByRole('tab').last()).toBeFocused();
  await keyboard.press('ArrowRight');
  await expect(page.getByRole('tab').first()).toHaveAttribute('aria-selected', 'true');
  await expectLoaded(page);
  await keyboard.press('Tab');
  await expect(adminPanel(page).getByRole('button').first()).toBeFocused();

  // A click is a step in the history, and an arrow key is not.
  await adminTab(page, 'Tools').click();
  await keyboard.press('ArrowDown');
  await expect(page).toHaveURL(/tab=categories/);
  await page.goBack();
  await expect(page.getByRole('tab').first()).toHaveAttribute('aria-selected', 'true');
});
