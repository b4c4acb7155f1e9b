import { expectAccessibleWhenLoaded } from './support/accessibility.ts';
import { adminPanel, enterAdmin, openAdmin } from './support/admin.ts';
import { answerCaptcha } from './support/captcha.ts';
import { breakBackend, failOnce } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { routeApi } from './support/intercept.ts';
import { button, buttonLike, field, textBox, toast } from './support/locators.ts';
import { goInApp, openTab } from './support/screens.ts';

test.use({ siteOptions: { seed: 'empty' } });

const MARKUP = '<img src=x onerror="throw Error()">';

test('a maker submits with help from their site, and reads why it was declined', async ({ page, site }) => {
  const description = 'Counts the hours that a law firm bills, and sends out its invoices.';
  // The backend is offline here. tests/makers has the reading itself.
  await routeApi(page, /describe-site/, (route) => route.fulfill({ json: { name: 'Home', description } }));
  await page.goto('/submit-tool');
  await textBox(page, 'Tool Name').fill('Abacus');
  await textBox(page, 'Website URL').fill('abacus.example');
  await expect(textBox(page, 'Description')).toHaveValue(description);
  await expect(textBox(page, 'Tool Name')).toHaveValue('Abacus');
  await expect(page.getByText('In case we have a question.')).toBeVisible();
  await textBox(page, 'Email (optional)').fill('ada@abacus.example');
  await answerCaptcha(page);
  await button(page, 'Submit Tool').click();
  await page.getByRole('link', { name: 'See the status of Abacus' }).click();
  await expect(page.getByRole('heading', { name: 'Waiting for review' })).toBeVisible();
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  const link = page.url();

  await enterAdmin(page, site, 'submissions');
  await button(page, 'Reject Abacus').click();
  await expect(page.getByRole('dialog')).toContainText('This site cannot send mail');
  await field(page, 'Reason (optional)').fill(MARKUP);
  await button(page, 'Reject').click();
  await expect(toast(page)).toContainText('Submission Rejected');

  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'Declined' })).toBeVisible();
  await expect(page.getByText(MARKUP)).toBeVisible();
});

test('a visitor corrects a price, and its maker claims the listing and has the last word', async ({
  page,
  site,
}) => {
  const { id } = await site.addTool({ name: 'Quill', url: 'https://quill.example/' });
  await page.goto(`/tool/${id}`);
  await button(page, 'Correct, report or claim').click();
  const terms = await breakBackend(page, /claim-listing/, 500);
  await button(page, 'Claim').click();
  await expect(page.getByRole('alert')).toContainText('Could not load this.');
  await terms.recoverBy(button(page, 'Try again'));
  await expect(page.getByText('This site cannot send mail')).toBeVisible();
  await button(page, 'Suggest a correction').click();
  await field(page, 'Starting price').fill('9');
  await field(page, 'Currency').fill('usd');
  await button(page, 'Send correction').click();
  await expect(page.getByRole('alert')).toContainText('Please give the address of a page');
  await field(page, 'Source').fill('blog.example/quill');
  await page.getByLabel('exact words').fill(MARKUP);
  await answerCaptcha(page);
  await button(page, 'Send correction').click();
  await expect(toast(page)).toContainText('Correction sent');

  const [{ token }] = await site.sql(
    `insert into private.claim_links (tool_id, email, expires_at)
     values ($1, 'ada@quill.example', now() + interval '1 day') returning token`,
    [id],
  );
  await goInApp(page, `/maker#${token}`);
  await failOnce(page, /confirm_claim/, 'reply lost');
  await button(page, 'Claim this listing').click();
  await expect(page.getByText('Claimed by ada@quill.example')).toBeVisible();
  await page.reload();
  await field(page, 'Starting price').fill('12');
  await field(page, 'Currency').fill('USD');
  await button(page, 'Send for review').click();
  await expect(page.getByText('Waiting', { exact: true })).toBeVisible();
  await expectAccessibleWhenLoaded(page, 'the maker’s page');

  await openAdmin(page, site, 'proposals');
  const rows = page.getByRole('listitem', { name: 'Starting price of Quill' });
  await expect(rows).toContainText([`${MARKUP}Suggested by a visitor`, 'From the maker, ada@quill.example']);
  await expect(buttonLike(page, /^Accept (all|these)/)).toHaveCount(0);
  await buttonLike(rows.last(), /^Accept/).click();
  await expect(rows).toContainText(['$12']);
  await goInApp(page, `/tool/${id}`);
  await expect(page.getByText('Confirmed by the maker on')).toBeVisible();

  await page.goBack();
  await openTab(page, 'submissions');
  await buttonLike(adminPanel(page), 'Revoke').click();
  await button(page, 'Revoke').click();
  await expect(toast(page)).toContainText('Claim revoked');
  await goInApp(page, `/maker#${token}`);
  await expect(page.getByRole('heading', { name: 'This link does not work' })).toBeVisible();
});
