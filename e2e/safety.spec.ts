import { page as htmlPage, reply } from '../tests/support/stand-in-network.ts';
import { expectAccessible } from './support/accessibility.ts';
import { adminPanel, adminTab, openAdmin, shortenFileScan } from './support/admin.ts';
import { breakBackend, failOnce } from './support/faults.ts';
import { expect, standInForTheWeb, test } from './support/fixtures.ts';
import { card, toast } from './support/locators.ts';
import { useStandInWeb } from './support/stand-in-web.ts';
import { expectBriefly, pressInToast } from './support/toasts.ts';

const web = useStandInWeb();
test.beforeEach(({ site }) => site.sql('delete from tools'));

const modal = (page) => page.getByRole('dialog', { name: 'Website Safety Check' });
const visit = (page, name) => card(page, name).getByRole('link', { name: `Visit ${name}` });
const check = (scope, name) =>
  scope.getByRole('list', { name: 'Checks' }).getByRole('listitem').filter({ hasText: name });
const clicksOf = async (site, name) => (await site.toolNamed(name)).click_count;

async function opened(context, click) {
  await standInForTheWeb(context);
  const [tab] = await Promise.all([context.waitForEvent('page'), click()]);
  await tab.waitForURL(/^https:/);
  const url = tab.url();
  await tab.close();
  return url;
}

test('an unchecked tool is checked, verified, and from then on opens directly', async ({
  page,
  context,
  site,
}) => {
  const { url } = await site.addTool({ name: 'Fresh', url: 'https://fresh.test/' });
  let answer;
  const held = new Promise((resolve) => (answer = resolve));
  web.site('fresh.test', (request, response) => held.then(() => htmlPage()(request, response)));
  await page.goto('/');

  await expect(visit(page, 'Fresh'), 'for "Open in new tab"').toHaveAttribute(
    'href',
    /^\/tool\/\d+-fresh#visit$/,
  );
  await visit(page, 'Fresh').click({ button: 'middle' });
  await expect(modal(page)).toContainText('Checking website safety...');
  await expect(modal(page).getByRole('link')).toHaveCount(0);
  answer();
  await expect(modal(page)).toContainText('Website verified as safe');
  await expect(check(modal(page), 'Certificate')).toContainText('Passed');
  await expect(check(modal(page), 'Certificate').locator('time')).toBeVisible();
  await expect(check(modal(page), 'Google Safe Browsing')).toContainText('Not configured');
  expect([context.pages().length, await clicksOf(site, 'Fresh')]).toEqual([1, 0]);

  const goOn = () => modal(page).getByRole('link', { name: 'Visit Safe Website' }).click();
  expect(await opened(context, () => expectBriefly(page, 'Redirecting to Fresh', goOn))).toBe(url);
  await expect.poll(() => clicksOf(site, 'Fresh')).toBe(1);
  await expect(card(page, 'Fresh').getByRole('img', { name: 'Verified link' })).toBeVisible();
  expect(await opened(context, () => visit(page, 'Fresh').click())).toBe(url);

  // A background tab's first request escapes the stand-in, so the click is stopped once the app has let it through.
  await page.evaluate(() =>
    addEventListener('auxclick', (event) => {
      document.body.dataset.middleClick = event.defaultPrevented ? 'held' : 'allowed';
      event.preventDefault();
    }),
  );
  const counted = page.waitForRequest('**/record_tool_click');
  await visit(page, 'Fresh').click({ button: 'middle' });
  await counted;
  await expect(page.locator('body')).toHaveAttribute('data-middle-click', 'allowed');
  await expect(modal(page)).toBeHidden();
});

test('an unsafe tool loses its card, and opens only after a confirmation', async ({
  page,
  context,
  site,
}) => {
  const { url, id } = await site.addTool({ name: 'Listed', url: 'https://listed.test/' });
  web.site('listed.test');
  web.known.urlhaus.add(url);
  await page.goto('/');
  await visit(page, 'Listed').click();
  await expect(modal(page)).toContainText('Website safety check failed');
  await expect(page.locator('article')).toHaveCount(0);
  await expect(modal(page)).toContainText('Avoid link shorteners.');
  await expect(check(modal(page), 'URLhaus')).toContainText('Failed');

  const proceed = modal(page).getByRole('link', { name: 'Proceed Anyway (Risk)' });
  await expect(proceed).toHaveAttribute('href', new RegExp(`^/tool/${id}-[a-z-]+$`));
  let warning;
  page.once('dialog', (dialog) => {
    warning = dialog.message();
    return dialog.dismiss();
  });
  await proceed.click();
  expect(warning).toContain('malware, phishing, data theft and fraudulent content');
  expect([context.pages().length, await clicksOf(site, 'Listed')]).toEqual([1, 0]);
  page.once('dialog', (dialog) => dialog.accept());
  expect(await opened(context, () => proceed.click())).toBe(url);

  await page.goto(`/tool/${id}`);
  await expect(page.getByRole('region', { name: 'Link Safety' })).toContainText(
    'Website safety check failed',
  );
  await expect(page.getByRole('link', { name: 'Visit Website' })).toHaveAttribute(
    'href',
    new RegExp(`^/tool/${id}-[a-z-]+$`),
  );
});

test.describe('with an offline copy', () => {
  test.use({ fillsMirror: true });

  test('the newest verdict rules every link, in lists loaded before it and in the offline copy', async ({
    page,
    site,
  }) => {
    const { id, url } = await site.addTool({ name: 'Turned', safety_verdict: 'verified', safety_score: 100 });
    const fresh = await site.addTool();
    await page.addInitScript((saved) => (localStorage.toolDirectoryBookmarks = `[${saved}]`), id);
    await page.clock.install();
    await page.goto('/');
    await expect.poll(() => page.evaluate(() => localStorage.cachedTools)).toContain(url);
    await page.getByRole('button', { name: 'My Bookmarks' }).click();
    const tile = page
      .getByRole('dialog', { name: 'My AI Tools' })
      .locator('a[target]', { hasText: 'Turned' });
    await expect(tile).toHaveAttribute('href', url);

    await site.sql("update tools set safety_verdict = 'unsafe', safety_score = 60 where id = $1", [id]);
    await page.clock.fastForward('10:00');
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByText('Its link now fails our safety check.')).toBeVisible();
    await expect(tile).toHaveAttribute('href', new RegExp(`^/tool/${id}-[a-z-]+$`));
    await page.keyboard.press('Escape');

    async function expectWarned() {
      await expect(visit(page, 'Turned')).toHaveAttribute('href', new RegExp(`^/tool/${id}-[a-z-]+$`));
      await expect(page.getByRole('img', { name: 'Verified link' })).toHaveCount(0);
      await visit(page, 'Turned').click();
      await expect(modal(page)).toContainText('Website safety check failed');
    }
    await breakBackend(page, /\/(rest|functions)\/v1\//, 'down');
    await expectWarned();
    await page.reload();
    await expectWarned();

    await page.goto(`/tool/${fresh.id}#visit`);
    await expect(modal(page)).toContainText('The safety check could not run');
    await expect(page).toHaveURL(`/tool/${fresh.id}`);
  });
});

test('a check that cannot run says so, above My AI Tools too @phone-only', async ({
  page,
  context,
  site,
}) => {
  const { url } = await site.addTool({ name: 'Down', url: 'https://down.test/' });
  web.site('down.test', reply(503));
  await failOnce(page, /validate-url/, 500);
  await page.goto('/');
  await pressInToast(page, 'Dismiss', () =>
    card(page, 'Down').getByRole('button', { name: 'Bookmark Down' }).click(),
  );
  await page.getByRole('button', { name: 'My Bookmarks' }).click();
  const saved = page.getByRole('dialog', { name: 'My AI Tools' }).getByRole('link', { name: 'Down' });

  await saved.click();
  await expect(modal(page)).toContainText('Failed to verify URL safety');
  await expect(check(modal(page), 'uses HTTPS')).toContainText('Passed');
  await modal(page).getByRole('button', { name: 'Check Again' }).click();
  await expect(modal(page)).toContainText('The site answered with status 503.');
  await expect(modal(page)).toContainText('The safety check could not run');
  await modal(page).getByRole('button', { name: 'Go Back' }).click();
  await expect(saved).toBeFocused();

  await saved.click();
  expect(
    await opened(context, () => modal(page).getByRole('link', { name: 'Continue to Website' }).click()),
  ).toBe(url);
  expect((await site.toolNamed('Down')).safety_verdict).toBe('unchecked');
});

test('the Safety page has real figures and services, and checks any address', async ({ page, site }) => {
  await site.addTools([{ safety_verdict: 'verified', safety_score: 100 }, {}, {}]);
  web.fail('expired.test', 'CERT_HAS_EXPIRED');
  await page.goto('/safety');
  await expect(page.getByRole('main')).toContainText('Verified1Not verified yet2Flagged unsafe0');
  const service = (name) => page.getByRole('listitem').filter({ has: page.getByRole('heading', { name }) });
  await expect(service('URLhaus')).toContainText('Active');
  await expect(service('Google Safe Browsing')).toContainText('Not configured');
  await expect(service('Google Web Risk')).toHaveCount(0);

  async function ask(address) {
    await page.getByLabel('Check any address').fill(address);
    await page.keyboard.press('Enter');
  }
  await ask('expired.test');
  await expect(check(page, 'The certificate has expired.')).toContainText('Failed');
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '55');
  await expectAccessible(page);

  await breakBackend(page, /validate-url/, 'down');
  await ask('midjourny.com');
  await expect(page.getByRole('main')).toContainText('Address appears to imitate midjourney.com');
  await ask('plain.test');
  await expect(page.getByRole('main')).toContainText('Safety service unavailable');
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '75');
});

test('the owner scans one tool and many, cancels, resumes, overrides and deletes', async ({ page, site }) => {
  const names = Array.from({ length: 12 }, (_, index) => `site${index + 10}`);
  await site.addTools(names.map((name) => ({ name, url: `https://${name}.test/` })));
  let answer;
  const held = new Promise((resolve) => (answer = resolve));
  for (const name of names) web.site(`${name}.test`);
  web.site('site11.test', (request, response) => held.then(() => htmlPage()(request, response)));
  web.fail('site10.test', 'CERT_HAS_EXPIRED');
  web.known.urlhaus.add('https://site21.test/');
  await openAdmin(page, site, 'scanner');
  const row = (name) => adminPanel(page).getByRole('row').filter({ hasText: name });

  await page.getByRole('button', { name: 'Scan site10' }).click();
  await expect(check(page.getByRole('dialog'), 'The certificate has expired.')).toContainText('Failed');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(row('site10')).toContainText('Unsafe 55%');

  await page.getByLabel('Show').selectOption('Due for a scan');
  await page.getByRole('button', { name: 'Bulk Scan (11 tools)' }).click();
  const bulk = page.getByRole('group', { name: 'Bulk scan' });
  await bulk.getByRole('button', { name: 'Cancel' }).click();
  answer();
  await expect(toast(page)).toContainText('Bulk scan cancelled');
  await expect(bulk).toContainText('Scanned 5 of 11 tools');
  expect(web.lookups).not.toContain('site16.test');
  await expectAccessible(page);

  await shortenFileScan(page);
  await bulk.getByRole('button', { name: 'Scan the rest' }).click();
  await adminTab(page, 'Security').click();
  await expect(toast(page)).toContainText('5 safe, 1 unsafe, 0 incomplete');
  await expect(row('site21')).toContainText('0% safe');
  await row('site10').getByRole('button', { name: 'Mark Safe' }).click();
  await expect(row('site10')).toBeHidden();
  expect(await site.toolNamed('site10')).toMatchObject({ safety_verdict: 'verified', safety_score: 95 });

  await row('site21').getByRole('button', { name: 'Delete Tool' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(adminPanel(page)).toContainText('No unsafe URLs detected.');
  expect(await site.toolNamed('site21')).toBeUndefined();
});
