import { readFileSync } from 'node:fs';
import { openAdmin } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';
import { buttonLike } from './support/locators.ts';
import { goInApp, openTab } from './support/screens.ts';

test.use({ siteOptions: { seed: 'empty' } });

test('a sponsorship is started, measured on screen, reported and ended', async ({ page, site }) => {
  await site.addTools([{ name: '=Quill' }, { name: 'Plain' }]);
  await openAdmin(page, site, 'sponsors');
  await buttonLike(page, 'Start a sponsorship').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('searchbox').fill('Quill');
  await buttonLike(dialog, /^=Quill/).click();
  await dialog.getByLabel('Buyer').fill('Ink Ltd');
  await dialog.getByLabel('Price').fill('200');
  await buttonLike(dialog, 'Save').click();
  const row = page.getByRole('row', { name: /Quill/ });
  await expect(row).toContainText('Running');

  const figures = () => site.sql('select impressions, clicks from sponsor_daily_stats');
  const size = page.viewportSize();
  await page.clock.install();
  await page.setViewportSize({ ...size, height: 120 });
  const deferredParts = page.waitForResponse('**/record-visit');
  await page.goto('/');
  const card = page.locator('[data-sponsor-id]');
  await expect(card).toHaveAccessibleName('=Quill');
  await deferredParts;
  await page.clock.runFor(3000);
  expect(await figures()).toEqual([]);
  await page.setViewportSize(size);
  await card.scrollIntoViewIfNeeded();
  await expect.poll(figures).toEqual([{ impressions: 1, clicks: 0 }]);
  await card.getByRole('link', { name: 'Learn More' }).click();
  await expect.poll(figures).toEqual([{ impressions: 1, clicks: 1 }]);

  await goInApp(page, '/admin?tab=sponsors');
  await expect(row).toContainText('100.0%');
  const [file] = await Promise.all([page.waitForEvent('download'), buttonLike(page, 'Download CSV').click()]);
  expect(readFileSync(await file.path(), 'utf8').split('\r\n')[1]).toMatch(
    /^"'=Quill",.*"1","1","100\.0%","Ink Ltd","200","USD",$/,
  );
  const reportLink = await page
    .getByRole('link', { name: 'Open the report of Ink Ltd' })
    .getAttribute('href');

  await openTab(page, 'tools');
  await buttonLike(page, 'Delete =Quill').click();
  await expect(dialog.getByRole('alert')).toContainText('1 running or future booking: =Quill');
  await buttonLike(dialog, 'Cancel').click();
  await page.getByRole('switch', { name: 'Sponsored: =Quill' }).click();
  await expect(dialog).toHaveAccessibleName('End the sponsorship of =Quill?');
  await buttonLike(dialog, 'Cancel').click();

  await openTab(page, 'sponsors');
  await buttonLike(row, /^End/).click();
  await buttonLike(dialog, 'End sponsorship').click();
  await expect(row).toContainText('Ended');
  await page.getByLabel('To', { exact: true }).fill('2020-01-31');
  await expect(buttonLike(page, 'Download CSV')).toBeDisabled();
  await page.getByLabel('From').fill('2020-01-01');
  await expect(page.getByText('No sponsorships, and no figures in this period.')).toBeVisible();

  await page.goto(reportLink);
  await expect(page.getByRole('main')).toContainText(/For Ink Ltd.*=Quill.*\$200.*100\.0%/);
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
});

test('an offer reaches the Advertise page, and an affiliate link is disclosed', async ({ page, site }) => {
  // Offline, only a verified domain can pass.
  const affiliate = 'https://openai.com/?ref=atlas';
  await site.addTool({
    name: 'Nib',
    url: 'https://nib.example/',
    safety_verdict: 'verified',
    safety_score: 90,
  });
  await openAdmin(page, site, 'sponsors');
  await buttonLike(page, 'Add an offer').click();
  await page.getByLabel('Title').fill('One month');
  await page.getByLabel('Payment link').fill('https://pay.example/month');
  await buttonLike(page, 'Update the page').click();
  await expect(page.getByText('Not saved yet')).toBeHidden();
  await buttonLike(page, 'Add an affiliate link').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('searchbox').fill('Nib');
  await buttonLike(dialog, /^Nib/).click();
  await dialog.getByLabel('Affiliate address').fill(affiliate);
  await buttonLike(dialog, 'Check and save').click();
  await expect(page.getByRole('row', { name: /ref=atlas/ })).toContainText('In use');

  await page.goto('/advertise');
  await expect(page.getByRole('link', { name: /^Pay at/ })).toHaveAttribute(
    'href',
    'https://pay.example/month',
  );
  await goInApp(page, '/search?q=nib');
  const visit = page.getByRole('link', { name: 'Visit Nib, affiliate link' });
  await expect(visit).toHaveAttribute('href', affiliate);
  await expect(visit).toHaveAttribute('rel', /^sponsored /);
  await expect(visit.getByText('Affiliate link')).toBeVisible();
});

test('the picker does not offer the home page’s tools as matches', async ({ page, site }) => {
  await site.addTools([{ name: 'Plain' }]);
  await page.clock.install();
  await page.goto('/');
  await page.waitForFunction(() => localStorage.getItem('lastHomeReplies'));
  await openAdmin(page, site, 'sponsors');
  await buttonLike(page, 'Start a sponsorship').click();
  const dialog = page.getByRole('dialog');
  await page.clock.pauseAt(Date.now() + 10_000);
  await dialog.getByRole('searchbox').fill('Quill');
  await expect(dialog.getByRole('status')).toHaveText('Searching...');
  await expect(buttonLike(dialog, /^Plain/)).toHaveCount(0);
});
