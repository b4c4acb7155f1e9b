import { expectAccessibleWhenLoaded } from './support/accessibility.ts';
import { adminPanel, openAdmin } from './support/admin.ts';
import { breakBackend } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { button, dialog, toast } from './support/locators.ts';

test.use({ siteOptions: { seed: 'empty' } });

test('the owner sets up mail and a webhook, is told that an offline server sends nothing, clears the outbox and removes both', async ({
  page,
  site,
}) => {
  await site.sql("select private.queue_mail('ada@maker.example', 'test', '{}')");
  await openAdmin(page, site, 'notifications');
  const mail = page.getByRole('group', { name: 'Mail', exact: true });
  const webhook = page.getByRole('group', { name: 'Webhook' });

  await mail.getByLabel('SMTP server').fill('smtp.law.example');
  await mail.getByLabel('Port').fill('587');
  await mail.getByLabel('User name').fill('me@law.example');
  await mail.getByLabel('Password', { exact: true }).fill('a mail passphrase');
  await mail.getByLabel('Reviews').uncheck();
  await button(mail, 'Save and send test').click();
  await expect(mail.getByRole('alert')).toContainText('usually 465');
  await mail.getByLabel('Port').fill('465');
  await button(mail, 'Save and send test').click();
  await expect(mail.getByRole('alert')).toHaveText(
    'The test failed. This server is in offline mode, so nothing is sent.',
  );

  await webhook
    .getByLabel('Webhook address', { exact: true })
    .fill('https://hooks.slack.com/services/a-secret');
  await webhook.getByLabel('Tell me').selectOption('daily');
  await webhook.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(button(webhook, 'Remove webhook')).toBeVisible();

  await page.reload();
  await expect(mail.getByLabel('Send from')).toHaveValue('me@law.example');
  await expect(mail.getByLabel('Password', { exact: true })).toHaveValue('');
  await expect(mail.getByLabel('Reviews')).not.toBeChecked();
  await expect(webhook.getByLabel('Format')).toHaveValue('slack');
  await expect(webhook.getByLabel('Tell me')).toHaveValue('daily');

  await page.getByRole('button', { name: /^Send now/ }).click();
  await expect(page.getByRole('row', { name: /ada@maker/ })).toContainText('offline mode');
  await expectAccessibleWhenLoaded(page, 'notifications, set up');
  await adminPanel(page)
    .getByRole('button', { name: /^Discard/ })
    .click();
  await button(dialog(page), 'Discard').click();
  await expect(page.getByText('Nothing is waiting.')).toBeVisible();

  await button(mail, 'Remove server').click();
  await button(dialog(page), 'Cancel').click();
  await button(webhook, 'Remove webhook').click();
  await button(dialog(page), 'Remove').click();
  await expect(webhook.getByText('Not configured')).toBeVisible();

  const notify = await breakBackend(page, /\/functions\/v1\/notify/, 500);
  await button(mail, 'Remove server').click();
  await button(dialog(page), 'Remove').click();
  await expect(toast(page)).toContainText('Could not save the settings');
  await expect(dialog(page)).toBeVisible();

  await page.reload();
  await expect(adminPanel(page).getByRole('alert')).toContainText('Could not load the settings');
  await notify.recoverBy(button(adminPanel(page), 'Try again'));
  await expect(mail.getByLabel('SMTP server')).toHaveValue('smtp.law.example');
  await button(mail, 'Remove server').click();
  await button(dialog(page), 'Remove').click();
  await expect(mail.getByText('Not configured')).toBeVisible();
  await expect(mail.getByLabel('SMTP server')).toHaveValue('');
});
