import { expectAccessible } from './support/accessibility.ts';
import { adminPanel, adminTab, openAdmin } from './support/admin.ts';
import { downloadBy, textFile } from './support/files.ts';
import { expect, test } from './support/fixtures.ts';
import { routeApi } from './support/intercept.ts';
import { buttonLike } from './support/locators.ts';

test.use({ siteOptions: { seed: 'empty' } });

const count = async (site) => (await site.sql('select count(*)::integer from tools'))[0].count;

async function openImport(page, site) {
  await openAdmin(page, site, 'tools');
  await buttonLike(page, /^Import$/).click();
  return page.getByRole('dialog', { name: 'Import tools' });
}

test('a Markdown list is previewed, imported, undone and brought back from the trash', async ({
  page,
  site,
}) => {
  await site.addTool({ name: 'Old', url: 'https://old.example.com' });
  const dialog = await openImport(page, site);
  const list = `## Writing
- [Quill &amp; Ink](https://quill.example.com/?ref=list) - Drafts letters &hellip; quickly.
- [Scribe](https://scribe.example.com) - Takes notes.
- [Old again](https://www.old.example.com/) - Is listed.
- [Short](https://bit.ly/abc) - Hides its address.`;
  await dialog.getByLabel('Choose a file').setInputFiles(textFile('list.md', list));
  await expect(dialog.getByRole('row', { name: /Quill & Ink/ })).toContainText('Drafts letters … quickly.');
  await buttonLike(dialog, 'Duplicate 1').click();
  await expect(dialog.getByRole('row', { name: /Already listed as Old\. 4$/ })).toBeVisible();
  await buttonLike(dialog, 'Skipped 1').click();
  await expect(dialog.getByRole('row', { name: /bit\.ly.*Suspicious.* 5$/ })).toBeVisible();
  expect(await count(site)).toBe(1);

  await buttonLike(dialog, 'Import 2 tools').click();
  await expect(dialog).toContainText('2 tools added.');
  await buttonLike(dialog, 'Back to imports').click();
  await buttonLike(dialog, 'Undo list.md').click();
  await buttonLike(page, 'Undo import').click();
  await expect(dialog.getByRole('row', { name: /list\.md Undone/ })).toBeVisible();
  expect(await count(site)).toBe(1);
  await buttonLike(dialog, 'Close').click();

  await adminTab(page, 'Trash').click();
  await expect(page.getByRole('row', { name: /list\.md/ })).toContainText('With 2 tools');
  await buttonLike(page, 'Restore list.md').click();
  await expect(adminPanel(page)).toContainText('The trash is empty.');
  expect(await count(site)).toBe(3);

  await adminTab(page, 'Activity').click();
  await expect(page.getByRole('row').filter({ hasText: /^2 tools from list\.md.*Imported/ })).toBeVisible();
  await expectAccessible(page);
});

test('columns are remapped, and an import goes on after a stop and a failure', async ({ page, site }) => {
  const before = await count(site);
  const dialog = await openImport(page, site);
  await dialog.getByLabel('Choose a file').setInputFiles(textFile('empty.csv', ' '));
  await expect(dialog.getByRole('alert')).toHaveText('The file is empty.');
  await buttonLike(dialog, 'Back').click();

  const rows = Array.from({ length: 600 }, (_, n) => `Wrong,t${n}.example.com,Right ${n}`);
  await dialog
    .getByLabel('Choose a file')
    .setInputFiles(textFile('many.csv', ['name,url,alias', ...rows].join('\n')));
  await dialog.getByLabel('Name', { exact: true }).selectOption('alias');
  await expect(dialog.getByRole('row', { name: /^Right 0/ })).toBeVisible();

  const batches = [
    async (route) => {
      await buttonLike(dialog, 'Stop').click();
      await route.continue();
    },
    // The batch is stored, but its answer never arrives.
    (route) => route.loseReply(),
  ];
  await routeApi(page, /import-tools/, (route) => batches.shift()?.(route) ?? route.continue());
  await buttonLike(dialog, 'Import 600 tools').click();
  await expect(dialog).toContainText('Stopped after 250 of 600 tools.');
  await buttonLike(dialog, 'Continue').click();
  await expect(dialog.getByRole('alert')).toHaveText('Network connection failed');
  await buttonLike(dialog, 'Continue').click();
  await expect(dialog).toContainText('600 tools added.');
  expect(await count(site)).toBe(before + 600);
  expect(await site.sql("select added_count from imports where file_name = 'many.csv'")).toEqual([
    { added_count: 600 },
  ]);
});

test('the export is edited, updates the directory and is undone', async ({ page, site }) => {
  await site.sql('delete from tools');
  const price = { starting_price: 19, price_currency: 'USD', price_period: 'month' };
  await site.addTool({ name: 'Quill', company: 'Inkworks', ...price });
  await site.addTool({ name: 'Scribe' });
  const quill = async () =>
    (await site.sql("select starting_price, company from tools where name = 'Quill'"))[0];
  await openAdmin(page, site, 'tools');
  const csv = await downloadBy(buttonLike(page, 'Export CSV'));

  await buttonLike(page, /^Import$/).click();
  const dialog = page.getByRole('dialog', { name: 'Import tools' });
  const edited = csv.replace('"19"', '24').replace('Inkworks', 'Penworks');
  await dialog.getByLabel('Choose a file').setInputFiles(textFile('prices.csv', edited));
  await expect(dialog.getByRole('row', { name: /^Quill/ })).toContainText(/Starting price: 19\W+to 24/);
  await expect(buttonLike(dialog, 'Unchanged 1')).toBeVisible();
  await expectAccessible(page);
  await dialog.getByLabel('Company (1)').uncheck();
  await buttonLike(dialog, 'Update 1 tool').click();
  await expect(dialog).toContainText('1 tool updated.');
  expect(await quill()).toEqual({ starting_price: 24, company: 'Inkworks' });

  await buttonLike(dialog, 'Back to imports').click();
  await buttonLike(dialog, 'Undo prices.csv').click();
  await buttonLike(page, 'Undo import').click();
  await expect(dialog.getByRole('row', { name: /prices\.csv Undone/ })).toBeVisible();
  expect(await quill()).toEqual({ starting_price: 19, company: 'Inkworks' });

  await dialog.getByLabel('Or paste addresses').fill('www.one.example.com, https://two.example.com/app');
  await buttonLike(dialog, 'Preview the list').click();
  await expect(dialog).toContainText('2 will be drafts.');
  await buttonLike(dialog, 'Import 2 tools').click();
  await expect(dialog.getByRole('link', { name: /^Fill in the drafts/ })).toHaveAttribute(
    'href',
    '/admin?tab=proposals',
  );
  expect(await site.sql('select name from tools where is_draft order by id')).toEqual([
    { name: 'one.example.com' },
    { name: 'two.example.com' },
  ]);
});
