import { measurePicture } from '../supabase/functions/upload-picture/measure-picture.ts';
import { png } from '../tests/support/pictures.ts';
import { adminPanel, adminTab, openAdmin } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';
import { routeApi } from './support/intercept.ts';
import { button, field, textBox, toast } from './support/locators.ts';

test.use({ siteOptions: { seed: 'empty' } });

test('a new owner names the site, and its pages and icons follow', async ({ page, site }) => {
  await openAdmin(page, site);
  await expect(adminPanel(page).getByText('Tool views per day')).toBeHidden();
  await page.getByRole('link', { name: 'Name the site' }).click();
  await textBox(page, 'Name').fill('Counsel');
  await textBox(page, 'Subject').fill('legal');
  await textBox(page, 'Submissions are reviewed within').fill('a week');
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Upload a logo').click();
  await (await chooser).setFiles({ name: 'logo', mimeType: 'image/png', buffer: png(300, 200) });
  await expect(field(page, 'Logo')).toHaveValue(/\.webp$/);

  page.once('dialog', (question) => question.dismiss());
  await adminTab(page, 'Analytics').click();
  await button(page, 'Save Identity').click();
  await expect(toast(page)).toContainText(/Identity saved(?!, but)/);
  await expect(page).toHaveTitle(/Counsel$/);
  await adminTab(page, 'Analytics').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Name it' })).toContainText('Done');

  await page.goto('/');
  await expect(page.getByPlaceholder('Search for legal tools')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Counsel' }).locator('img')).toHaveAttribute(
    'src',
    /^data:image\/webp/,
  );
  const sizeAt = async (address) => measurePicture(await (await page.request.get(address)).body());
  const { icons } = await (await page.request.get('/manifest.webmanifest')).json();
  for (const { src, sizes } of icons) {
    expect(src).toContain('/storage/');
    expect(await sizeAt(src)).toMatchObject({ extension: 'png', width: parseInt(sizes) });
  }
  const shared = await page.locator('meta[property="og:image"]').getAttribute('content');
  expect(await sizeAt(new URL(shared).pathname)).toMatchObject({ width: 1200, height: 630 });

  await page.goto('/submit-tool');
  await expect(page.getByText('We review the submission within a week.')).toBeVisible();
});

test("the owner's Markdown stays inert, is dated, and is never replaced by the default", async ({
  page,
  site,
}) => {
  await openAdmin(page, site, 'pages&text=privacy');
  await textBox(page, 'Privacy Policy, in Markdown').fill(
    '## Ours\n\nAsk [us](/contact), not [them](javascript:alert(1)). <img src=x onerror=alert(1)> ![A seal](/x.png)',
  );
  await expect(page.getByRole('region', { name: 'Preview' }).getByRole('heading')).toHaveText(['Ours']);
  await site.sql(`insert into site_texts (name, body) values ('privacy', 'Written elsewhere.')`);
  await button(page, 'Save Text').click();
  await button(page, 'Overwrite with mine').click();
  await expect(toast(page)).toContainText('Text saved');

  await site.sql(`update site_texts set updated_at = '2031-03-04T12:00Z'`);
  await page.goto('/privacy-policy');
  const main = page.getByRole('main');
  await expect(main.getByText('Last updated: March 4, 2031')).toBeVisible();
  await expect(main).toContainText('not them. <img src=x onerror=alert(1)> A seal');
  await expect(main.locator('a, img')).toHaveText(['us']);

  await routeApi(page, /get_site_text/, (route) => route.fulfill({ status: 403, json: { message: 'No.' } }));
  await page.reload();
  await expect(main.getByRole('alert')).toContainText('Could not load this text');
  await expect(main).not.toContainText('What we store');
});
