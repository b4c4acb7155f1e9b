import { mock } from 'node:test';
import { scriptWith } from './support/built-scripts.ts';
import { breakBackend } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { toast } from './support/locators.ts';
import { gotoWithStorage } from './support/page-state.ts';

const PASSWORD = 'a long password';
const myTools = (page) => page.evaluate(() => JSON.parse(localStorage.toolDirectoryBookmarks ?? '[]'));
const press = (page, name) => page.getByRole('main').getByRole('button', { name, exact: true }).click();

async function submit(page, button, email, password = PASSWORD) {
  await page.getByRole('main').getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await press(page, button);
}

const openWith = (page, ids) =>
  gotoWithStorage(page, '/account', { localStorage: { toolDirectoryBookmarks: JSON.stringify(ids) } });

async function syncNow(page, expected) {
  await press(page, 'Sync now');
  await expect.poll(() => myTools(page)).toEqual(expected);
}

test('signing in merges My Tools, and later changes reach the other device', async ({
  page,
  context,
  browser,
  site,
}) => {
  const [a, b, c] = await site.sql('select id, name from tools where listed order by id limit 3');
  const onServer = async () =>
    (await site.sql('select tool_id from user_bookmarks order by place')).map((row) => row.tool_id);
  const email = 'ann@example.com';

  await openWith(page, [a.id, b.id]);
  await press(page, 'Create an account');
  await submit(page, 'Sign up', email);
  await expect(page.getByText(`Signed in as ${email}`)).toBeVisible();
  await expect.poll(onServer).toEqual([a.id, b.id]);
  expect(
    await page.evaluate(() => localStorage.isAdminAuthenticated ?? sessionStorage.isAdminAuthenticated),
  ).toBeUndefined();

  const device = await browser.newContext({ baseURL: site.url, serviceWorkers: 'block' });
  const phone = await device.newPage();
  await openWith(phone, [c.id]);
  await submit(phone, 'Sign in', email);
  await expect.poll(() => myTools(phone)).toEqual([a.id, b.id, c.id]);

  // A removal made offline is sent later, and the device that still holds the tool does not bring it back.
  await syncNow(page, [a.id, b.id, c.id]);
  await page.getByRole('link', { name: '3 tools in My Tools' }).click();
  await page.getByRole('button', { name: 'My Bookmarks' }).click();
  const remove = page.getByRole('dialog').getByRole('button', { name: `Remove bookmark for ${a.name}` });
  await expect(remove).toBeVisible();
  await context.setOffline(true);
  await remove.click();
  expect(await onServer()).toEqual([a.id, b.id, c.id]);
  await context.setOffline(false);
  await expect.poll(onServer).toEqual([b.id, c.id]);
  await syncNow(phone, [b.id, c.id]);

  // A damaged list is restored from the account, rather than emptying it.
  await phone.evaluate(() => (localStorage.toolDirectoryBookmarks = '"damaged"'));
  await phone.reload();
  await expect.poll(() => myTools(phone)).toEqual([b.id, c.id]);

  // Changing the password needs the current one, and the other device is told that it is signed out.
  await phone.getByRole('link', { name: 'Change password' }).click();
  await phone.getByLabel('New password').fill('another password');
  for (const [current, outcome] of [
    ['a guess', 'Your current password is not correct.'],
    [PASSWORD, 'Your other devices are signed out.'],
  ]) {
    await phone.getByLabel('Current password').fill(current);
    await press(phone, 'Save password');
    await expect(toast(phone)).toContainText(outcome);
  }
  await page.goto('/account');
  await expect(page.getByRole('main')).toContainText('Your session has ended, so My Tools is not syncing.');
  await openWith(page, []);
  await submit(page, 'Sign in', email, 'another password');
  await expect.poll(() => myTools(page), 'what is cleared signed out comes back').toEqual([b.id, c.id]);

  // The next person on the same browser neither inherits the list, nor loses what the two have in common.
  await press(phone, 'Sign out');
  await expect(toast(phone)).toContainText('no longer in this browser');
  expect(await myTools(phone)).toEqual([]);
  await openWith(phone, [a.id, b.id, c.id]);
  await press(phone, 'Create an account');
  await submit(phone, 'Sign up', 'bob@example.com');
  await expect.poll(onServer).toEqual([b.id, c.id, a.id, b.id, c.id]);
  await device.close();
});

test('failures say why and keep what was typed; supabase-js loads only when wanted', async ({
  page,
  site,
}) => {
  await site.signUp('cy@example.com', PASSWORD);
  const supabaseJs = await scriptWith('GoTrueClient');
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('/account');
  await expect(page.locator('[data-connection]')).toBeAttached();
  expect(scripts.join()).not.toContain(supabaseJs);

  await submit(page, 'Sign in', 'cy@example.com', 'not the password');
  await expect(toast(page)).toContainText('Sign in FailedInvalid login credentials');
  expect(scripts.join()).toContain(supabaseJs);
  await press(page, 'Create an account');
  await press(page, 'Sign up');
  await expect(toast(page)).toContainText('Sign up FailedUser already registered');

  await press(page, 'Back to sign in');
  const auth = await breakBackend(page, /\/auth\/v1\//, 'down');
  await submit(page, 'Sign in', 'cy@example.com');
  await expect(toast(page)).toContainText('Sign in FailedNetwork connection failed');
  await auth.set('up');
  await press(page, 'Sign in');
  await expect(page.getByText('Synced with your account.')).toBeVisible();

  // With the server down, signing out works, and a change that could not be sent is not lost.
  const backend = await breakBackend(page, /\/(auth|rest)\/v1\//, 'down');
  await openWith(page, [7]);
  await press(page, 'Sign out');
  await expect(toast(page)).toContainText('Signed outYour last changes to My Tools could not be sent.');
  expect([await myTools(page), await page.evaluate(() => localStorage.accountSession)]).toEqual([
    [],
    undefined,
  ]);
  await backend.set('up');
  await page.reload();
  await submit(page, 'Sign in', 'cy@example.com');
  await expect.poll(() => myTools(page)).toEqual([7]);
});

test('a forgotten password is reset through the link in the mail, once', async ({ page, site }) => {
  const email = 'di@example.com';
  await site.signUp(email, PASSWORD);
  await page.goto('/account');
  await press(page, 'Forgot password?');
  await page.getByRole('main').getByLabel('Email').fill(email);

  // The embedded backend prints mail instead of sending it.
  const printed = mock.method(process.stdout, 'write', () => true);
  try {
    await press(page, 'Send reset link');
    await expect(page.getByText(`If ${email} has an account`)).toBeVisible();
  } finally {
    printed.mock.restore();
  }
  const mail = printed.mock.calls.map((call) => call.arguments[0]).join('\n');
  const [link] = /http:\/\/127\.0\.0\.1\S+verify\S+/.exec(mail);

  await page.goto(link);
  await page.getByLabel('New password').fill('another password');
  expect(page.url()).not.toContain('access_token');
  await expect(page.getByLabel('Current password')).toBeHidden();
  await press(page, 'Save password');
  await press(page, 'Sign out');
  await submit(page, 'Sign in', email, 'another password');
  await press(page, 'Sign out');
  await expect(toast(page)).toContainText('Signed out');

  await page.goto(link);
  await expect(page.getByText('That link has expired or was already used.')).toBeVisible();
});
