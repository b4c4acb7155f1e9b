import { reply } from '../tests/support/stand-in-network.ts';
import { vendorSite } from '../tests/support/stand-in-sites.ts';
import { expectAccessible } from './support/accessibility.ts';
import { adminPanel, adminTab, openAdmin } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';
import { button, buttonLike, card, dialog, toast } from './support/locators.ts';
import { useStandInWeb } from './support/stand-in-web.ts';

const web = useStandInWeb();

const VENDORS = {
  'quill.test': { name: 'Quill', description: 'Quill drafts essays and emails.', price: 19 },
  'reel.test': { name: 'Reel', description: 'Reel cuts video clips and adds subtitles.', price: 12 },
};

test('bare addresses become priced tools, and a new price reaches the owner and a watcher', async ({
  page,
  context,
  site,
}) => {
  for (const name of ['Writing', 'Video']) {
    const { id: category_id } = await site.addCategory(name);
    await site.addTool({ category_id, description: name === 'Video' ? 'Cuts clips.' : 'Drafts essays.' });
  }
  await site.sql("update private.site_readings set due_at = 'infinity' where true");
  for (const [host, vendor] of Object.entries(VENDORS)) web.site(host, vendorSite(vendor));
  web.site('shut.test', reply(403));

  await openAdmin(page, site, 'tools');
  await button(page, 'Import').click();
  await page.getByLabel('Or paste addresses').fill('quill.test reel.test shut.test');
  await button(page, 'Preview the list').click();
  await button(page, 'Import 3 tools').click();
  await page.getByRole('link', { name: /^Fill in the drafts/ }).click();
  await button(page, 'Read now').click();
  await expect(toast(page)).toContainText('Visited 3 sites');
  await expect(page.getByRole('list', { name: 'Sites not read' })).toContainText('status 403');
  const current = adminPanel(page).locator('li[aria-current=true]');
  await expect(page.getByRole('listitem', { name: 'Starting price of quill.test' })).toContainText(
    /\$19\/month.*Pro.*quill\.test\/pricing/,
  );
  await expectAccessible(page);

  await page.keyboard.press('s');
  await expect(current).toContainText('Description');
  await page.keyboard.press('u');
  await expect(current).toContainText('NameQuill');
  await page.keyboard.press('a');
  await page.keyboard.press('e');
  await page.getByRole('textbox', { name: 'Description' }).fill('Essays, in your voice.');
  await page.keyboard.press('Enter');
  await expect(current).toContainText('Category');
  await page.keyboard.press('p');
  await page.keyboard.press('p');
  await expect(adminPanel(page)).toContainText('No proposal is waiting');

  const visitor = await context.newPage();
  await visitor.goto('/');
  await expect(card(visitor, 'Reel')).toContainText(/Video.*\$12\/mo/);
  await expect(card(visitor, 'Quill')).toContainText(/Essays, in your voice.*\$19\/mo/);
  await expect(card(visitor, 'shut.test')).toBeHidden();
  const seen = visitor.waitForResponse('**/watch_tools*');
  await buttonLike(card(visitor, 'Quill'), /bookmark/i).click();
  await seen;

  web.site('quill.test', vendorSite({ ...VENDORS['quill.test'], price: 29 }));
  await site.sql("update private.site_readings set due_at = now() where host = 'quill.test'");
  await adminTab(page, 'Health').click();
  await buttonLike(page, /Run.*Site reading/).click();
  await expect(adminTab(page, 'Needs attention')).toHaveText(/1$/);
  await adminTab(page, 'Needs attention').click();
  await expect(adminPanel(page)).toContainText(/\$19\/month\. Its quote has gone.*now says \$29\/month/);
  await button(page, 'Accept the change').click();
  await expect(adminPanel(page)).toContainText('Nothing needs attention');

  await visitor.reload();
  await button(visitor, '1 saved tool changed').click();
  await expect(dialog(visitor, 'My AI Tools')).toContainText(/\$19\/month.*\$29\/month/);
});
