import { redirect, reply } from '../tests/support/stand-in-network.ts';
import { parkedPage } from '../tests/support/stand-in-sites.ts';
import { adminPanel, adminTab, enterAdmin, openAdmin } from './support/admin.ts';
import { failOnce } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { buttonLike, toast } from './support/locators.ts';
import { goInApp } from './support/screens.ts';
import { useStandInWeb } from './support/stand-in-web.ts';
import { pressInToast } from './support/toasts.ts';

const web = useStandInWeb();
test.beforeEach(({ site }) => site.sql('delete from tools'));

const item = (page, name) => page.getByRole('listitem', { name });

test('what a scan finds reaches the list, and each fix clears its item', async ({ page, site }) => {
  const { id: category_id } = await site.addCategory('Writing');
  const sites = {
    Alive: reply(200),
    Guarded: reply(403),
    Moved: redirect('https://app.moved.test/', 301),
    Sold: redirect('https://new-owner.test/', 301),
    Parked: parkedPage(),
    Listed: reply(200),
  };
  for (const host of ['app.moved.test', 'new-owner.test']) web.site(host);
  web.known.urlhaus.add('https://listed.test/');
  const tools = {};
  for (const [name, handler] of Object.entries(sites)) {
    web.site(`${name.toLowerCase()}.test`, handler);
    tools[name] = await site.addTool({ name, url: `https://${name.toLowerCase()}.test/`, category_id });
  }
  await site.addTool({ name: 'Copy', url: 'https://alive.test' });

  await openAdmin(page, site, 'attention');
  await buttonLike(page, 'Check the next 10 links').click();
  await expect(adminTab(page, 'Needs attention')).toHaveText(/5$/);
  await expect(adminPanel(page).getByRole('listitem')).toHaveText([
    /^Possible takeoverSold.*new-owner\.test/,
    /^UnsafeListed.*URLhaus/,
    /^ParkedParked/,
    /^MovedMoved.*app\.moved\.test/,
    /^Likely duplicateCopy.*Alive/,
  ]);

  await buttonLike(item(page, 'Moved'), 'Use new address').click();
  await expect(item(page, 'Moved')).toBeHidden();
  expect((await site.toolNamed('Moved')).url).toBe('https://app.moved.test/');
  await buttonLike(item(page, 'Listed'), 'Mark safe').click();
  await expect(item(page, 'Listed')).toBeHidden();
  await buttonLike(item(page, 'Copy'), 'Delete').click();
  await expect(toast(page)).toContainText('Tool deleted');
  await expect(item(page, 'Copy')).toBeHidden();

  await pressInToast(page, 'Undo', async () => {
    await buttonLike(item(page, 'Sold'), 'Dismiss').click();
    await expect(item(page, 'Sold')).toBeHidden();
    await expect(toast(page)).toContainText('Dismissed');
  });
  await buttonLike(item(page, 'Sold'), 'Edit').click();
  await expect(page.getByRole('dialog').getByRole('textbox').first()).toHaveValue('https://sold.test/');
  await page.keyboard.press('Escape');
  web.site('sold.test');
  await buttonLike(item(page, 'Sold'), 'Check again').click();
  await expect(item(page, 'Sold')).toBeHidden();

  await buttonLike(item(page, 'Parked'), 'Discontinue').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Replacements').fill('Guarded');
  await buttonLike(dialog, /^Guarded/).click();
  await buttonLike(dialog, 'Discontinue').click();
  await expect(page.getByText('Nothing needs attention')).toBeVisible();

  await page.goto(`/tool/${tools.Parked.id}`);
  const notice = page.getByRole('region', { name: 'Discontinued' });
  await expect(notice).toContainText('Parked has been discontinued.');
  await expect(notice.getByRole('article')).toHaveAccessibleName('Guarded');
  await expect(
    page.getByText(/(We last checked the site|It passed our checks) on \w+ \d+, \d{4}/),
  ).toBeVisible();

  await goInApp(page, '/admin?tab=tools');
  await buttonLike(page, 'Relist Parked').click();
  await expect(buttonLike(dialog, 'Remove Guarded')).toBeVisible();
  await buttonLike(dialog, 'List it again').click();
  await expect(buttonLike(page, 'Discontinue Parked')).toBeVisible();
});

test('a report survives a failed send and reaches the owner as text @phone-only', async ({ page, site }) => {
  const { id } = await site.addTool({ name: 'Quill' });
  const note = '<b>It costs</b> more now.';
  await page.goto(`/tool/${id}`);
  await buttonLike(page, 'Correct, report or claim').click();
  await buttonLike(page, /^Report$/).click();
  await page.getByLabel('Details or prices are wrong').check();
  await page.getByLabel('Note').fill(note);
  await failOnce(page, /report_tool/, 500);
  await buttonLike(page, 'Send report').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('The report was not sent.');
  await buttonLike(page, 'Send report').click();
  await expect(page.getByText('Report sent', { exact: true })).toBeVisible();

  await enterAdmin(page, site, 'attention');
  await expect(item(page, 'Report: Quill')).toContainText(`Details or prices are wrong.${note}`);
});
