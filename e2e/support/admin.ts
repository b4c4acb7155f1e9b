import { expect } from '@playwright/test';
import { adminTokens } from '../../tests/support/admin.ts';

/** Opens a tab of the admin area in a real session, without the sign-in dialog. */
export async function openAdmin(page, site, tab = '', options = {}) {
  const { access_token, refresh_token, expires_in } = await adminTokens(site, options);
  // Any address of the origin gives access to its storage, and this one runs no app.
  await page.goto(`${site.url}/favicon.svg`);
  await page.evaluate(
    ([accessToken, refreshToken, seconds]) => {
      const expiresAt = Date.now() + seconds * 1000;
      sessionStorage.setItem('adminTokens', JSON.stringify({ accessToken, refreshToken, expiresAt }));
      sessionStorage.setItem('isAdminAuthenticated', 'true');
    },
    [access_token, refresh_token, expires_in],
  );
  await page.goto(`${site.url}/admin${tab && `?tab=${tab}`}`);
  await expect(adminPanel(page).getByRole('heading').first()).toBeVisible();
}

export const adminPanel = (page) => page.getByRole('tabpanel');

/** The name may be followed by a count. */
export const adminTab = (page, name) => page.getByRole('tab', { name: new RegExp(`^${name}`) });

/** The Security tab reads every file of the site, which site-files.spec.ts tests. This scan starts after the last. */
export const shortenFileScan = (context) =>
  context.route('**/scan-site-files', (route) => route.continue({ postData: { after: '~' } }));
