import { expect } from '@playwright/test';
import { adminTokens } from '../../tests/support/admin.ts';
import { routeApi } from './intercept.ts';
import { fillStorage, gotoWithStorage } from './page-state.ts';
import { goInApp } from './screens.ts';

async function newSession(site, options = {}) {
  const { access_token, refresh_token, expires_in } = await adminTokens(site, options);
  const expiresAt = Date.now() + expires_in * 1000;
  const tokens = JSON.stringify({ accessToken: access_token, refreshToken: refresh_token, expiresAt });
  return { sessionStorage: { adminTokens: tokens, isAdminAuthenticated: 'true' } };
}

/** Opens a tab of the admin area in a real session, without the sign-in dialog. */
export async function openAdmin(page, site, tab = '', options = {}) {
  await gotoWithStorage(page, `${site.url}/admin${tab && `?tab=${tab}`}`, await newSession(site, options));
  await expect(adminPanel(page).getByRole('heading').first()).toBeVisible();
}

/** `openAdmin` with no new load, for a page that has run no admin code: that reads the session only once. */
export async function enterAdmin(page, site, tab) {
  await page.evaluate(fillStorage, await newSession(site));
  await goInApp(page, `/admin?tab=${tab}`);
  await expect(adminPanel(page).getByRole('heading').first()).toBeVisible();
}

/** A read in the background may be the first to notice the end, and the sign-in dialog then covers the button. */
export async function endSessionAndPress(site, button) {
  const element = await button.elementHandle();
  await site.sql('update admin_sessions set is_active = false');
  await element.evaluate((found) => found.click());
}

export const adminPanel = (page) => page.getByRole('tabpanel');

/** The name may be followed by a count. */
export const adminTab = (page, name) => page.getByRole('tab', { name: new RegExp(`^${name}`) });

/** The Security tab reads every file of the site, which site-files.spec.ts tests. This scan starts after the last. */
export const shortenFileScan = (page) =>
  routeApi(page, /scan-site-files/, (route) => route.continue({ json: { after: '~' } }));
