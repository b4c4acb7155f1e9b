import { adminClient, OWNER, resetOwner } from '../tests/support/admin.ts';
import { adminPanel, adminTab, openAdmin, shortenFileScan } from './support/admin.ts';
import { breakBackend } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { cards, toast } from './support/locators.ts';
import { goInApp } from './support/screens.ts';

test.beforeEach(({ site, page }) => Promise.all([resetOwner(site), shortenFileScan(page)]));

const button = (within, name) => within.getByRole('button', { name, exact: true });
const field = (within, label) => within.getByLabel(label, { exact: true });
const dialog = (page) => page.getByRole('dialog', { name: 'Admin Access' });
const credentialCard = (page, name) => page.getByRole('group', { name });
const sessionRows = (page) => page.getByRole('table', { name: 'Admin sessions' }).locator('tbody tr');
const stored = (page, key) => page.evaluate((name) => [sessionStorage[name], localStorage[name]], key);

async function signIn(page, { email, password1, password2 } = OWNER) {
  await field(dialog(page), 'Email').fill(email);
  await field(dialog(page), 'Password 1').fill(password1);
  await field(dialog(page), 'Password 2').fill(password2);
  await button(page, 'Sign in').click();
}

test('a visitor loads no admin code; the shortcut leads in, and Logout out', async ({ page, site }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const hasAdminCode = async () =>
    /admin-login|adminTokens|admin_[a-z]/.test((await Promise.all(scripts)).join());
  await page.goto('/');
  // It comes with the parts that load after the first screen, as the shortcut does.
  await expect(button(page, 'Save this site')).toBeVisible();
  await expect(cards(page).first()).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(await hasAdminCode()).toBe(false);

  await expect(async () => {
    await page.keyboard.press('Control+Shift+A');
    await expect(page).toHaveURL('/kabu', { timeout: 1000 });
  }).toPass();
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  expect(await hasAdminCode()).toBe(true);

  await signIn(page);
  await adminTab(page, 'Security').click();
  await expect(sessionRows(page)).toContainText([/Chrome on .*Current.*127\.0\.0\.1.*Local Development/]);
  expect(await stored(page, 'isAdminAuthenticated')).toEqual(['true', undefined]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/adminTokens|owner@|Local Dev/);

  await button(page, 'Logout').click();
  await expect(page).toHaveURL('/');
  expect(await stored(page, 'isAdminAuthenticated')).toEqual([undefined, undefined]);
  expect(await stored(page, 'adminTokens')).toEqual([undefined, undefined]);
  expect(await site.sql('select from admin_sessions where is_active')).toEqual([]);
});

test('Remember me carries over to a new tab and renews its token', async ({ page, context }) => {
  await page.goto('/kabu');
  await field(page, 'Remember me').check();
  await signIn(page);
  await expect(page).toHaveURL('/admin');
  expect(await stored(page, 'isAdminAuthenticated')).toEqual([undefined, 'true']);
  await page.close();

  const later = await context.newPage();
  await shortenFileScan(later);
  await later.goto('/favicon.svg');
  for (const stale of [{ expiresAt: 1 }, { accessToken: 'no.longer.valid' }]) {
    await later.evaluate((change) => {
      localStorage.adminTokens = JSON.stringify({ ...JSON.parse(localStorage.adminTokens), ...change });
    }, stale);
    const renewed = later.waitForResponse(/grant_type=refresh_token/);
    await later.goto('/kabu');
    expect((await renewed).status()).toBe(200);
    await adminTab(later, 'Security').click();
    await expect(sessionRows(later)).toContainText(['Current']);
  }
});

test('a forged flag leads out, as does closing the portal', async ({ page }) => {
  await page.goto('/kabu');
  await button(page, 'Close').click();
  await expect(page).toHaveURL('/');
  for (const adminTokens of ['', '{"accessToken":"a.b.c","refreshToken":"x","expiresAt":9e15}']) {
    await page.evaluate((values) => void Object.assign(localStorage, values), {
      isAdminAuthenticated: 'true',
      adminTokens,
    });
    await page.goto('/admin');
    await expect(page).toHaveURL('/');
    await expect(toast(page)).toContainText('You are not signed in');
    await expect.poll(() => stored(page, 'isAdminAuthenticated')).toEqual([undefined, undefined]);
  }
});

test('five failures lock the form, with a countdown that clearing storage does not end', async ({
  page,
  site,
}) => {
  await page.clock.install();
  await page.goto('/kabu');
  for (const attempt of [1, 2, 3, 4]) {
    await signIn(page, { ...OWNER, password2: 'not the password' });
    await expect.poll(() => stored(page, 'adminLoginAttempts')).toEqual([undefined, String(attempt)]);
    await expect(toast(page)).toContainText('Login FailedInvalid credentials. Please try again.');
  }
  await button(page, 'Sign in').click();
  await expect(toast(page)).toContainText(
    'Login LockedToo many failed attempts. Access is locked for 24 hours.',
  );
  await expect(field(page, 'Email')).toBeHidden();

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByRole('timer')).toContainText(/try again in about 2[34] hours/);
  expect(await stored(page, 'adminLockoutTimestamp')).toEqual([undefined, expect.stringMatching(/^\d{13}$/)]);
  await page.clock.fastForward('01:30:00');
  await expect(page.getByRole('timer')).toContainText(/22 hours \d+ minutes/);

  await site.sql("update private.login_failures set forgotten_at = now() - interval '1 second'");
  await page.clock.fastForward('23:00:00');
  await expect.poll(() => stored(page, 'adminLoginAttempts')).toEqual([undefined, undefined]);
  await signIn(page);
  await expect(page).toHaveURL('/admin');
});

test('one browser terminates another, which keeps its form and signs in again', async ({
  page,
  site,
  browser,
}) => {
  const otherBrowser = await browser.newContext();
  const other = await otherBrowser.newPage();
  await shortenFileScan(other);
  await openAdmin(other, site, 'security');
  const emailCard = credentialCard(other, 'Change Email');
  await field(emailCard, 'New Email').fill('draft@example.com');
  await field(emailCard, 'Current Password 1').fill(OWNER.password1);

  await openAdmin(page, site, 'security');
  await button(page, 'Terminate').click();
  await expect(toast(page)).toContainText('Session terminated');
  await expect(sessionRows(page)).toHaveCount(1);

  // The heartbeat may have opened the dialog already, so the form is sent without a click.
  await other.locator('form', { hasText: 'Update Email' }).evaluate((form) => form.requestSubmit());
  await expect(dialog(other)).toContainText('Your session has ended.');
  await signIn(other);
  await expect(field(emailCard, 'New Email')).toHaveValue('draft@example.com');
  await expect(emailCard).toContainText(`You sign in as ${OWNER.email}`);

  await button(page, 'Refresh').first().click();
  await expect(sessionRows(page)).toHaveCount(2);
  await button(page, 'Reset All Sessions').click();
  await button(page.getByRole('dialog'), 'Reset All Sessions').click();
  await expect(toast(page)).toContainText('1 other session ended.');
  await other.reload();
  await expect(other).toHaveURL(`${site.url}/`);
  await otherBrowser.close();
});

test('each credential can be changed, and then signs in', async ({ page, site }) => {
  const changed = { email: 'new@example.com', password1: 'a new first one', password2: 'a new second one' };
  await openAdmin(page, site, 'security');
  for (const which of [1, 2]) {
    const card = credentialCard(page, `Admin Password ${which}`);
    const update = () => button(card, `Update Password ${which}`).click();
    await field(card, 'Current Password').fill('not the password');
    await field(card, 'New Password').fill('short');
    await update();
    await expect(card.getByRole('alert')).toContainText(['at least 8 characters', 'do not match']);

    await field(card, 'New Password').fill(changed[`password${which}`]);
    await field(card, 'Confirm New Password').fill(changed[`password${which}`]);
    await button(card, 'Show New Password').click();
    await expect(field(card, 'New Password')).toHaveAttribute('type', 'text');
    await update();
    await expect(card.getByRole('alert')).toHaveText('The current password is incorrect.');

    await field(card, 'Current Password').fill(OWNER[`password${which}`]);
    await update();
    await expect(toast(page)).toContainText(`Password ${which} updated`);
    await expect(field(card, 'New Password')).toBeEmpty();
  }
  await field(page, 'New Email').fill(changed.email);
  await field(page, 'Current Password 1').fill(changed.password1);
  await button(page, 'Update Email').click();
  await expect(credentialCard(page, 'Change Email')).toContainText(`You sign in as ${changed.email}`);

  await button(page, 'Logout').click();
  await expect(page).toHaveURL('/');
  await goInApp(page, '/kabu');
  await signIn(page, changed);
  await expect(page).toHaveURL('/admin');
});

test('a lost backend is retried three times behind a banner, and nothing typed is lost', async ({
  page,
  site,
  context,
}) => {
  await page.clock.install();
  await openAdmin(page, site, 'security');
  await field(page, 'New Email').fill('draft@example.com');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  const heartbeat = await breakBackend(page, /admin_heartbeat/, 500);
  const banner = adminPanel(page).getByRole('alert');

  // The heartbeat that was due may have gone out before the route was set.
  await expect(async () => {
    await page.clock.fastForward(30_000);
    await expect(banner).toBeVisible({ timeout: 5000 });
  }).toPass();
  await expect(toast(page)).toContainText('Connection IssueCould not load dashboard data. Retrying...');
  await expect(field(page, 'New Email')).toBeHidden();
  for (const attempt of [1, 2, 3]) {
    await expect(banner).toContainText(`(Attempt ${attempt}/3)`);
    await page.clock.fastForward(attempt * 5000);
  }
  await expect(banner).toContainText(
    'Connection ErrorCould not connect to the database. Please try again later.',
  );
  await button(page, 'Retry Now').click();
  await expect(banner).toContainText('(Attempt 1/3)');

  await context.setOffline(true);
  await expect(toast(page)).toContainText(
    'You are offlineCannot fetch dashboard data. Please check your connection.',
  );
  await heartbeat.set('up');
  await context.setOffline(false);
  await expect(toast(page)).toContainText('Connection Restored');
  await expect(field(page, 'New Email')).toHaveValue('draft@example.com');
});

test('a long address fits a phone, and a place stays text', async ({ page, site }) => {
  await adminClient(site, {
    address: '2001:db8:85a3:8d3:1319:8a2e:370:7348',
    headers: { 'cf-ipcity': '<b>Oslo</b>' },
  });
  await openAdmin(page, site, 'security');
  await expect(sessionRows(page)).toContainText(['Current', '<b>Oslo</b>']);
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
});
