import { expectAccessible } from './support/accessibility.ts';
import { adminTab, openAdmin } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';
import { button, cards, field, tableRows, toast } from './support/locators.ts';
import { pressInToast } from './support/toasts.ts';

test.use({ siteOptions: { seed: 'empty' } });

test('categories are added, edited, merged and deleted @phone-only', async ({ page, site }) => {
  const [clips, films] = [await site.addCategory('Clips'), await site.addCategory('Films')];
  await site.addTools([clips, clips, films].map(({ id }) => ({ category_id: id })));
  await openAdmin(page, site, 'categories');
  await button(page, 'Add Category').click();
  await expect(page.getByText('Please enter a category name')).toBeVisible();
  await field(page, 'Category Name').fill('Song Makers');
  await button(page, 'Add Category').click();
  await expect(tableRows(page).last()).toContainText('Song MakersMusic0');

  await button(page, 'Edit Clips').click();
  await button(page, 'Cancel Edit').click();
  await button(page, 'Edit Films').click();
  await button(page, 'Icon: Automatic').click();
  await page.getByRole('radio', { name: 'Rocket' }).check();
  await expectAccessible(page);
  await button(page, 'Update Category').click();
  await expect(tableRows(page).nth(1)).toContainText('FilmsRocket1');

  await button(page, 'Merge Clips').click();
  await field(page, 'Merge into').selectOption('Films');
  await button(page, 'Merge').click();
  await expect(toast(page)).toContainText('2 tools moved to Films');
  await button(page, 'Delete Films').click();
  await field(page, 'Move the tools instead').selectOption('Song Makers');
  await button(page, 'Move and delete').click();
  await expect(tableRows(page)).toHaveCount(1);

  await button(page, 'Delete Song Makers').click();
  await pressInToast(page, 'Undo', async () => {
    await button(page, 'Delete with 3 tools').click();
    await expect(toast(page)).toContainText('Song Makers and 3 tools were deleted.');
  });
  await expect(tableRows(page)).toContainText(['Song MakersMusic3']);

  await adminTab(page, 'Trash').click();
  await button(page, 'Restore Clips').click();
  await expect(toast(page)).toContainText('Category restored with 2 tools');
});

test('tools are not deleted because the category chosen for them has gone', async ({ page, site }) => {
  const shorts = await site.addCategory('Shorts');
  await site.addCategory('Films');
  await site.addCategory('Songs');
  await site.addTools([{ category_id: shorts.id }]);
  await openAdmin(page, site, 'categories');
  await button(page, 'Delete Shorts').click();
  const choice = field(page, 'Move the tools instead');
  await choice.focus();
  await choice.selectOption('Films');

  await site.sql("delete from categories where name = 'Films'");
  await page.evaluate(() => ['offline', 'online'].forEach((type) => dispatchEvent(new Event(type))));
  await expect(choice).not.toContainText('Films');
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByText('Choose a category.')).toBeVisible();
  expect(await site.sql(`select id from tools where category_id = ${shorts.id}`)).toHaveLength(1);
});

test('a tool is filed under a suggested category, lookalikes are merged, and a parent lists its children', async ({
  page,
  site,
}) => {
  await site.sql('delete from tools');
  await site.sql('delete from categories');
  const ids = {};
  for (const name of ['Code', 'Coding', 'Coders', 'Podcasts']) ids[name] = (await site.addCategory(name)).id;
  await site.addTools([
    { name: 'Lintel', description: 'Reads your changes aloud.', category_id: ids.Code },
    { name: 'Earful', description: 'Reads articles aloud.', category_id: ids.Podcasts },
  ]);
  await openAdmin(page, site, 'tools');
  await button(page, 'Edit Lintel').click();
  await button(page, 'File under Podcasts').click();
  await button(page, 'Update Tool').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await adminTab(page, 'Categories').click();
  await button(page, 'Review names like Code').click();
  await field(page, 'Merge into').selectOption('Coding');
  await pressInToast(page, 'Undo', async () => {
    await button(page, 'Merge').click();
    await expect(tableRows(page)).toHaveCount(2);
  });
  await expect(tableRows(page)).toHaveCount(4);

  await button(page, 'Edit Podcasts').click();
  await field(page, 'Parent').selectOption('Coders');
  await field(page, 'Introduction').fill('For <listeners>.');
  await button(page, 'Update Category').click();
  await expect(tableRows(page).nth(2)).toContainText('Coders > Podcasts');

  await page.goto('/category/coders');
  await expect(cards(page)).toHaveCount(2);
  await button(page, 'Podcasts 2').click();
  await expect(page.getByText('For <listeners>.')).toBeVisible();
});
