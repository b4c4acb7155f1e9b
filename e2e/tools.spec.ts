import { toolPath } from '#domain/tool-path.ts';
import { OWNER } from '../tests/support/admin.ts';
import { ok } from '../tests/support/clients.ts';
import { expectAccessible } from './support/accessibility.ts';
import { adminTab, endSessionAndPress, openAdmin } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';
import { routeApi } from './support/intercept.ts';
import { button, dialog, field, tableRows, toast } from './support/locators.ts';
import { openTab } from './support/screens.ts';
import { pressInToast } from './support/toasts.ts';

test.use({ siteOptions: { seed: 'empty' } });
test.beforeEach(async ({ site }) => {
  for (const table of ['tools', 'categories', 'tool_submissions']) await site.sql(`delete from ${table}`);
});

const submit = (site, rows) => ok(site.service.from('tool_submissions').insert(rows));

async function startEditing(page, site) {
  const category = await site.addCategory('Writing');
  const tool = await site.addTool({ name: 'Quill', category_id: category.id });
  await openAdmin(page, site, 'theme');
  await adminTab(page, 'Tools').click();
  await button(page, 'Edit Quill').click();
  await expect(field(page, 'Tool Name')).toHaveValue('Quill');
  return (change) => ok(site.service.from('tools').update(change).eq('id', tool.id));
}

test('a pasted address is judged, and fills only what is empty', async ({ page, site }) => {
  await site.addCategory('Coding');
  const known = await site.addTool({ name: 'Known', url: 'https://known.example/' });
  // The function itself is tested against stand-in sites. Here, one site answers and the others never do.
  await routeApi(page, /fetch-metadata/, async (route) => {
    if (!route.body.includes('quick.example')) return;
    await route.fulfill({ json: { name: 'Quick', description: 'From the page.', logo: '' } });
  });
  await openAdmin(page, site, 'tools');
  await button(page, 'Add New Tool').click();
  const url = field(page, 'Website URL');
  await expect(url).toBeFocused();

  await url.fill('bit.ly/abc');
  await expect(page.getByText(/Minimum required: 75%/)).toBeVisible();
  await expect(button(page, 'Add Tool')).toBeDisabled();
  await url.fill('antivirus.example');
  await page.getByLabel(/I know this site/).check();
  await expect(button(page, 'Add Tool')).toBeEnabled();
  await url.fill('http://www.known.example?ref=x');
  await expect(page.getByRole('alert').getByRole('link', { name: 'Known' })).toHaveAttribute(
    'href',
    toolPath(known),
  );

  await field(page, 'Tool Name').fill('My name');
  await url.fill('quick.example');
  await expect(field(page, 'Description')).toHaveValue('From the page.');
  await expect(field(page, 'Tool Name')).toHaveValue('My name');

  await url.fill('cursor.com');
  await expect(field(page, 'Logo URL')).toHaveValue('/logos/cursor.svg');
  await expect(field(page, 'Description')).toHaveValue('');
  await field(page, 'Description').fill('Typed.');
  await field(page, 'Category').selectOption('Coding');
  await button(page, 'Add Tool').click();
  await expect(toast(page)).toContainText('Tool added');
  expect(await site.toolNamed('My name')).toMatchObject({
    url: 'https://cursor.com',
    rating: null,
    tags: ['ai', 'tool'],
  });
});

test('saving over a newer edit warns, and the owner chooses', async ({ page, site }) => {
  const editElsewhere = await startEditing(page, site);
  const warning = dialog(page, /has changed since you opened it/);
  const save = async (choice) => {
    await button(page, 'Update Tool').click();
    await button(warning, choice).click();
  };

  await field(page, 'Company').fill('Dropped');
  await editElsewhere({ pricing: 'Theirs' });
  await save('Discard mine');
  await expect(field(page, 'Pricing')).toHaveValue('Theirs');
  await expect(field(page, 'Company')).toHaveValue('');

  await field(page, 'Company').fill('Mine');
  await editElsewhere({ pricing: 'Theirs again' });
  await save('Save both');
  await expect(toast(page)).toContainText('Tool updated');
  expect(await site.toolNamed('Quill')).toMatchObject({ company: 'Mine', pricing: 'Theirs again' });

  await button(page, 'Edit Quill').click();
  await field(page, 'Tool Name').fill('Quill 2');
  await editElsewhere({ pricing: 'Lost' });
  await save('Overwrite with mine');
  await expect(tableRows(page)).toContainText(['Quill 2']);
  expect(await site.toolNamed('Quill 2')).toMatchObject({ pricing: 'Theirs again' });
});

test('neither Escape, Back, a reload nor the end of the session loses an edit', async ({ page, site }) => {
  await startEditing(page, site);
  await field(page, 'Description').fill('Half an hour of work.');
  await page.keyboard.press('Escape');
  await button(dialog(page, 'Discard your changes?'), 'Cancel').click();
  const asked = [];
  page.on('dialog', (question) => asked.push(question.type()) && question.dismiss());
  await page.evaluate(() => history.back());
  await expect.poll(() => asked).toHaveLength(1);
  await expect(page).toHaveURL(/tab=tools/);
  await page.evaluate(() => location.reload());
  await expect.poll(() => asked).toEqual(['confirm', 'beforeunload']);

  await endSessionAndPress(site, button(page, 'Update Tool'));
  await field(page, 'Email').fill(OWNER.email);
  await field(page, 'Password 1').fill(OWNER.password1);
  await field(page, 'Password 2').fill(OWNER.password2);
  await button(page, 'Sign in').click();

  await button(page, 'Update Tool').click();
  await expect(toast(page)).toContainText('Tool updated');
  expect((await site.toolNamed('Quill')).description).toBe('Half an hour of work.');
});

test('markup and javascript: addresses stay inert', async ({ page, site }) => {
  const markup = '<img src=x onerror=alert(1)><b id=injected>';
  const expectInert = async () => {
    await expect(page.getByText(markup).filter({ visible: true }).first()).toBeVisible();
    await expect(
      page.locator('#injected, [onerror], [href^="javascript" i], [src^="javascript" i]'),
    ).toHaveCount(0);
  };
  await site.addCategory(markup);
  await submit(site, { name: markup, url: 'https://odd.example/', description: markup });
  await openAdmin(page, site, 'submissions');
  await expectInert();

  await page.getByRole('button', { name: /^Approve/ }).click();
  await field(page, 'Category').selectOption(markup);
  for (const name of ['Tags', 'Pros', 'Company']) await field(page, name).fill(markup);
  await field(page, 'Website URL').fill('javascript:alert(1)');
  await expect(page.getByText('The address is not a web address')).toBeVisible();
  await expect(button(page, 'Add Tool')).toBeDisabled();
  await field(page, 'Website URL').fill('odd.example');
  await field(page, 'Logo URL').fill('javascript:alert(1)');
  await button(page, 'Add Tool').click();
  await expect(field(page, 'Logo URL')).toHaveAccessibleDescription(/starts with https/);
  await expect(field(page, 'Logo URL')).toBeFocused();
  await expectInert();
  await field(page, 'Logo URL').clear();
  await button(page, 'Add Tool').click();
  await expect(toast(page)).toContainText('Submission Approved!');

  for (const tab of ['tools', 'categories']) {
    await openTab(page, tab);
    await expect(tableRows(page)).toContainText([markup]);
    await expectInert();
  }
  for (const path of ['/', toolPath(await site.toolNamed(markup))]) {
    await page.goto(path);
    await expectInert();
  }
});

test('the table filters, sorts and toggles, and changes many tools at once', async ({ page, site }) => {
  const video = await site.addCategory('Video');
  await site.addTools([
    ...Array.from({ length: 205 }, (_, n) => ({ name: `Bulk ${n}` })),
    { name: 'Alpha', discontinued_at: '2025-01-01' },
    { name: 'Risky', url: 'https://virus.example/', safety_verdict: 'unsafe', safety_score: 25 },
  ]);
  const count = async (condition) => (await site.sql(`select id from tools where ${condition}`)).length;
  await openAdmin(page, site, 'tools');
  await button(page, 'Name').click();
  await expect(tableRows(page).first()).toContainText(/Alpha.*Discontinued.*N\/A/);
  await expect(tableRows(page)).toHaveCount(10);
  await page.getByRole('switch', { name: 'Sponsored: Alpha' }).click();
  await expect(toast(page)).toContainText('Alpha is now sponsored.');
  await page.getByRole('switch', { name: 'Featured: Alpha' }).click();
  await expect(toast(page)).toContainText('the home page does not show it');
  await expect(tableRows(page).first()).toContainText('Not shown');
  await page.getByRole('switch', { name: 'Featured: Alpha' }).click();
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(button(page, 'Delete Alpha')).toBeInViewport({ ratio: 1 });

  await field(page, 'Filter tools').selectOption('unsafe_urls');
  await expect(tableRows(page)).toContainText([/Risky.*Hidden/]);
  await button(page, 'Scan Risky').click();
  await expect(toast(page)).toContainText('URL is unsafe');
  await field(page, 'Select Risky').check();
  await expectAccessible(page);
  await button(page, 'Scan').click();
  await expect(toast(page)).toContainText('Bulk scan complete');
  await button(page, 'Mark Safe: Risky').click();
  await expect(page.getByText('No tool matches')).toBeVisible();

  await field(page, 'Filter tools').selectOption('all');
  await field(page, 'Search tools').fill('bulk');
  await expect(page.getByText('205 tools found')).toBeVisible();
  const bar = page.getByRole('group', { name: 'Selected tools' });
  async function withPage(action) {
    await field(page, 'Select all on this page').check();
    await button(bar, action).click();
  }

  await withPage('Select all 205');
  await button(bar, 'Recategorise').click();
  await field(dialog(page, 'Move 205 tools'), 'Category').selectOption('Video');
  await button(page, 'Move').click();
  await expect(toast(page)).toContainText('205 tools updated');
  await withPage('Tag');
  await field(page, 'Tag').fill('clips');
  await button(page, 'Add tag').click();
  await expect(toast(page)).toContainText('Added the tag');
  await withPage('Feature');
  await expect(toast(page)).toContainText('Now featured.');
  expect([await count(`category_id = ${video.id}`), await count("featured and tags = '{clips}'")]).toEqual([
    205, 10,
  ]);

  await withPage('Delete');
  await pressInToast(page, 'Undo', () => button(dialog(page, 'Delete 10 tools?'), 'Delete').click());
  await expect(toast(page)).toContainText('10 tools restored');
  await button(page, 'Delete Bulk 0').click();
  await button(page, 'Delete').click();
  await expect(page.getByText('204 tools found')).toBeVisible();
});
