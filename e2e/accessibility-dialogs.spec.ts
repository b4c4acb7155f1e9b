import { ok } from '../tests/support/clients.ts';
import { expectAccessibleWhenLoaded } from './support/accessibility.ts';
import { adminPanel, openAdmin } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';
import { buttonLike } from './support/locators.ts';
import { goInApp, openTab } from './support/screens.ts';

test.use({ loadsFont: true, siteOptions: { seed: 'demo' } });
test.slow();

const press = (scope, name) => buttonLike(scope, name).first().click();
const dialog = (page) => page.getByRole('dialog').last();

/** By the file that draws it: where a dialog is found, and how it opens. The linter asks for each such file. */
const PUBLIC_DIALOGS = {
  'my-tools-dialog': ['/category/translation', (page) => press(page, 'My Bookmarks')],
  'save-site-dialog': ['/category/translation', (page) => press(page, 'Save this site')],
  'report-dialog': [
    '/tool/1',
    async (page) => {
      await press(page, 'Correct, report or claim');
      await expectAccessibleWhenLoaded(page, 'a correction');
      await press(dialog(page), 'Claim');
      await expectAccessibleWhenLoaded(page, 'a claim');
      await press(dialog(page), 'Report');
    },
  ],
  'safety-dialog': [
    '/tool/1',
    async (page) => {
      await press(page, 'See the checks');
      await expect(dialog(page).getByRole('meter')).toBeVisible();
    },
  ],
  'all-categories-dialog': [
    '/category/translation',
    async (page, site) => {
      for (let n = 0; n < 25; n++)
        await site.addTool({ category_id: (await site.addCategory(`Topic ${n}`)).id });
      await page.reload();
      await press(page, /^See all \d+ categories/);
    },
  ],
  'login-dialog': ['/kabu', () => {}],
};

const ADMIN_DIALOGS = {
  'confirm-dialog': ['categories', (page) => press(adminPanel(page), /^Merge /)],
  'collection-dialog': ['collections', (page) => press(adminPanel(page), /^Edit /)],
  'synonym-editor': ['search', (page) => press(adminPanel(page), /^Edit /)],
  'scan-table': ['scanner', (page) => press(adminPanel(page), /^Scan /)],
  'sponsorship-dialog': ['sponsors', (page) => press(page, 'Start a sponsorship')],
  'affiliate-dialog': ['sponsors', (page) => press(page, 'Add an affiliate link')],
  'restore-dialog': [
    'backup',
    async (page) => {
      const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download backup')]);
      await page.getByLabel('Choose a backup').setInputFiles(await file.path());
    },
  ],
  'import-button': [
    'tools',
    async (page) => {
      await press(page, 'Import');
      await expectAccessibleWhenLoaded(page, 'import, before a file is chosen');
      const buffer = Buffer.from('name,url\nInkwell,https://inkwell.example\nNowhere,none');
      await page
        .getByLabel('Choose a file')
        .setInputFiles({ name: 'tools.csv', mimeType: 'text/csv', buffer });
      await expect(dialog(page).getByText('Inkwell').first()).toBeVisible();
    },
  ],
  'discontinue-dialog': ['tools', (page) => press(page, /^Discontinue /)],
  'merge-tools-dialog': [
    'tools',
    async (page) => {
      for (const row of [1, 2]) await page.getByRole('checkbox').nth(row).check();
      await press(page, 'Merge');
    },
  ],
  'tool-form-dialog': ['tools', (page) => press(page, 'Add New Tool')],
  'conflict-dialog': [
    'tools',
    async (page, site) => {
      const { id } = await site.toolNamed('Demo Quill');
      await page.getByLabel('Search tools').fill('Demo Quill');
      await press(page, 'Edit Demo Quill');
      await expect(page.getByLabel('Tool Name')).toHaveValue('Demo Quill');
      await ok(site.service.from('tools').update({ company: 'Another maker' }).eq('id', id));
      await press(page, 'Update Tool');
      await expect(buttonLike(page, 'Save both')).toBeVisible();
    },
  ],
};

async function checkDialog(page, name) {
  await expect(dialog(page)).toBeVisible();
  await expectAccessibleWhenLoaded(page, name);
  await expect(dialog(page).and(page.locator(':focus-within'))).toBeVisible();
  const title = await dialog(page).getByRole('heading').first().textContent();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: title })).toBeHidden();
}

test('every public dialog is accessible', async ({ page, site }) => {
  await page.addInitScript(() => localStorage.setItem('toolDirectoryBookmarks', '[1,2,3]'));
  await page.goto('/category/translation');
  for (const [name, [path, open]] of Object.entries(PUBLIC_DIALOGS)) {
    await goInApp(page, path);
    await open(page, site);
    await checkDialog(page, name);
  }
});

test('every admin dialog is accessible', async ({ page, site }) => {
  await openAdmin(page, site, 'categories');
  for (const [name, [tab, open]] of Object.entries(ADMIN_DIALOGS)) {
    await openTab(page, tab);
    await open(page, site);
    await checkDialog(page, name);
  }
});
