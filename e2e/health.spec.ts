import { runCommand } from '../tests/support/command.ts';
import { openAdmin } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';
import { button, toast } from './support/locators.ts';
import { openTab } from './support/screens.ts';

test.use({ siteOptions: { seed: 'empty', isEmbedded: true } });

test('the Health tab and the doctor agree, and follow what the owner mends', async ({ page, site }) => {
  const row = (name) => page.getByRole('row').filter({ has: page.getByText(name, { exact: true }) });
  const check = (name) => page.getByRole('row', { name: new RegExp(`^${name}`) });
  await site.sql(`update private.jobs set failures = 2, error = 'The disk is full.', not_before = now() + '1 hour'
    where name = 'housekeeping'`);
  await site.sql("insert into private.rate_hits values ('count', 'old', '2020-01-01')");
  await site.addTool();

  const doctor = runCommand(['doctor', '--json'], { env: { TOOLATLAS_DATA: site.dataFolder } });
  await openAdmin(page, site, 'health');
  await expect(check('Jobs')).toContainText(/Failed.*Housekeeping: The disk is full\..*press Run now/);
  await expect(check('Backup')).toContainText(/Warning.*No backup is on record/);
  await expect(check('Page for crawlers')).toContainText('OK');
  await expect(row('Housekeeping')).toContainText('2 failures in a row');
  const { code, stdout } = await doctor;
  expect([
    code,
    Object.fromEntries(JSON.parse(stdout).checks.map(({ id, status }) => [id, status])),
  ]).toMatchObject([
    1,
    {
      schema: 'ok',
      functions: 'ok',
      https: 'skipped',
      address: 'ok',
      jobs: 'failed',
      backup: 'warning',
      page: 'ok',
    },
  ]);

  await button(page, 'Run now: Housekeeping').click();
  await expect(row('Housekeeping')).toContainText('Up to date');
  await expect(check('Jobs')).toContainText('OK');
  await button(page, 'Run now: Link checks').click();
  await expect(toast(page)).toContainText('Link checks did not run');
  await expect(row('Link checks')).toContainText(/Off.*offline mode/);

  await openTab(page, 'backup');
  await button(page, 'Download backup').click();
  await expect(page.getByText('Backup downloaded', { exact: true })).toBeVisible();
  await openTab(page, 'health');
  await expect(check('Backup')).toContainText(/OK.*less than a minute ago/);
});
