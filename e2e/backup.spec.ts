import { adminPanel, openAdmin } from './support/admin.ts';
import { downloadBy, textFile } from './support/files.ts';
import { expect, test } from './support/fixtures.ts';
import { buttonLike } from './support/locators.ts';

test.use({ siteOptions: { seed: 'empty' } });

test('a downloaded backup replaces the directory only once that is confirmed', async ({ page, site }) => {
  await site.addTool({ name: '=Formula' });
  const before = await site.sql('select * from tools order by id');
  await openAdmin(page, site, 'backup');
  expect(await downloadBy(buttonLike(page, 'Export CSV'))).toContain(`"'=Formula"`);
  const backup = await downloadBy(buttonLike(page, 'Download backup'));
  await site.addTool();

  await page.getByLabel('Choose a backup').setInputFiles(textFile('cut.json', backup.slice(0, -9)));
  await expect(adminPanel(page).getByRole('alert')).toContainText('not valid JSON');
  await page.getByLabel('Choose a backup').setInputFiles(textFile('backup.json', backup));
  const dialog = page.getByRole('dialog');
  await expect(buttonLike(dialog, 'Restore')).toBeDisabled();
  await dialog.getByLabel('Replace everything').check();
  await buttonLike(dialog, 'Restore').click();
  await expect(dialog).toBeHidden();
  await expect(adminPanel(page)).toContainText('Last restored');
  expect(await site.sql('select * from tools order by id')).toEqual(before);
});
