import { toolPath } from '#domain/tool-path.ts';
import { ok } from '../tests/support/clients.ts';
import { adminPanel, adminTab, endSessionAndPress, enterAdmin } from './support/admin.ts';
import { answerCaptcha } from './support/captcha.ts';
import { failOnce } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { button, field, searchBox, textBox, toast } from './support/locators.ts';

test.use({ siteOptions: { seed: 'empty' } });
test.beforeEach(async ({ site }) => {
  for (const table of ['tools', 'categories', 'tool_submissions']) await site.sql(`delete from ${table}`);
});

const MARKUP = '<img src=x onerror="throw Error()"><b>bold</b>';
const submit = (site, rows) => ok(site.service.from('tool_submissions').insert(rows));

test('a message survives a wrong captcha and a lost reply, and reaches the owner once, as text', async ({
  page,
  site,
}) => {
  await site.sql(`
    insert into contact_messages (name, email, message, created_at)
    select 'Reader ' || n, 'reader@example.com', 'Hello', now() - n * interval '1 hour' from generate_series(1, 10) n`);
  await page.goto('/contact');
  await button(page, 'Send Message').click();
  await expect(toast(page)).toContainText('Missing Information');

  await textBox(page, 'Name').fill(MARKUP);
  await textBox(page, 'Email').fill('ada?bcc=x@example.com');
  await textBox(page, 'Message').fill('x'.repeat(5520));
  await answerCaptcha(page);
  await button(page, 'Send Message').click();
  await expect(toast(page)).toContainText('The message has 5,520 characters, and at most 5,000 fit.');
  await page.reload();
  await expect(textBox(page, 'Message')).toHaveValue('x'.repeat(5520));
  await textBox(page, 'Message').fill(MARKUP);
  await answerCaptcha(page, 1);
  await button(page, 'Send Message').click();
  await expect(toast(page)).toContainText('Please solve the math problem correctly to send your message.');

  await failOnce(page, /send_contact_message/, 'reply lost');
  await answerCaptcha(page);
  await button(page, 'Send Message').click();
  await expect(toast(page)).toContainText('Message Failed to Send');
  await expect(textBox(page, 'Message')).toHaveValue(MARKUP);
  await answerCaptcha(page);
  await button(page, 'Send Message').click();
  await expect(toast(page)).toContainText('Message Sent!');
  await expect(textBox(page, 'Message')).toHaveValue('');
  expect(await page.evaluate(() => sessionStorage.formDrafts)).toBe('{}');

  await enterAdmin(page, site, 'messages');
  await expect(adminTab(page, 'Messages')).toContainText('11');
  await expect(adminPanel(page).getByText(MARKUP)).toHaveCount(2);
  await expect(page.getByRole('link', { name: /^ada/ })).toHaveAttribute(
    'href',
    'mailto:ada%3Fbcc%3Dx@example.com',
  );
  await button(page, 'Mark this page as read').click();
  await expect(adminTab(page, 'Messages')).toHaveText(/Messages\s*1$/);
  await button(page, 'Mark as unread Reader 1').click();
  await expect(adminPanel(page).getByText('New', { exact: true })).toHaveCount(1);
  await button(page, 'Next').click();
  await button(page, 'Delete the message from Reader 10').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(toast(page)).toContainText('Message Deleted');
  await expect(adminPanel(page).locator('tbody tr')).toHaveCount(10);

  await button(page, 'Delete the message from Reader 1').click();
  await endSessionAndPress(site, button(page.getByRole('dialog'), 'Delete'));
  await expect(toast(page)).toContainText('Your session has ended');
  expect(await site.sql('select from contact_messages')).toHaveLength(10);
});

test('a tool is submitted once its address is safe and new', async ({ page, site }) => {
  const listed = await site.addTool({ name: MARKUP, url: 'https://listed.example/' });
  const send = button(page, 'Submit Tool');
  await page.goto('/submit-tool');
  await textBox(page, 'Tool Name').fill('Abacus');
  await textBox(page, 'Description').fill('d'.repeat(50));
  await textBox(page, 'Website URL').fill('bit.ly/abc');
  await page.getByRole('banner').getByRole('link', { name: 'ToolAtlas' }).click();
  // It comes with the notice of a cut, after the first screen.
  await expect(button(page, 'Save this site')).toBeAttached();
  await searchBox(page).fill('s'.repeat(300));
  await expect(toast(page)).toContainText('so the rest was left out');
  await page.getByRole('link', { name: 'Submit Tool' }).first().click();
  await expect(textBox(page, 'Tool Name')).toHaveValue('Abacus');
  await expect(page.getByText('URL Safety Check Failed')).toBeVisible();
  await expect(send).toBeDisabled();

  await textBox(page, 'Website URL').fill('www.listed.example?ref=me');
  await expect(page.getByRole('link', { name: MARKUP })).toHaveAttribute('href', toolPath(listed));
  await expect(send).toBeDisabled();
  await site.addTool({ url: 'https://closed.example/', discontinued_at: '2025-01-01' });
  await textBox(page, 'Website URL').fill('closed.example');
  await expect(page.getByRole('alert')).toContainText('We have this tool marked as discontinued');

  await textBox(page, 'Website URL').fill('abacus.example');
  await expect(send).toBeEnabled();
  await textBox(page, 'Description').press('Backspace');
  await expect(send).toBeDisabled();
  await textBox(page, 'Description').press('d');

  await failOnce(page, /submit-tool/, 500);
  await answerCaptcha(page);
  await send.click();
  await expect(toast(page)).toContainText('Submission Failed');
  await answerCaptcha(page);
  await send.click();
  await expect(toast(page)).toContainText('Submission Received!');
  expect(await site.sql('select name, url from tool_submissions')).toEqual([
    { name: 'Abacus', url: 'https://abacus.example' },
  ]);
});

test('a submission goes from a visitor, through approval, onto the home page', async ({ page, site }) => {
  await submit(site, { name: 'Junk', url: 'https://junk.example/', description: 'Nothing.' });
  await page.goto('/submit-tool');
  await page.getByLabel(/tool name/i).fill('Inkwell');
  await page.getByLabel(/url/i).fill('inkwell.example');
  await page
    .getByLabel(/description/i)
    .fill('Drafts letters in your own voice, and files the replies for you.');
  const [a, b] = (await page.getByText(/\d+ \+ \d+/).textContent()).match(/\d+/g).map(Number);
  await page.getByLabel(/\d+ \+ \d+/).fill(String(a + b));
  await page.getByRole('button', { name: /^Submit/ }).click();
  await expect(toast(page)).toContainText('Submission Received!');

  await enterAdmin(page, site, 'submissions');
  await expect(adminTab(page, 'Submissions')).toContainText('2');
  await button(page, 'Reject Junk').click();
  await button(page, 'Reject').click();
  await expect(toast(page)).toContainText('Submission Rejected');

  await button(page, 'Approve Inkwell').click();
  await page.getByRole('switch', { name: 'Rate it as the editor', checked: false }).click();
  await expect(field(page, "Editor's rating")).toHaveValue('4.5');
  await button(page, 'Add Tool').click();
  await expect(toast(page)).toContainText('Please fill in all required fields');
  await field(page, 'New category name').fill('Writing');
  await button(page, 'Create').click();
  await expect(toast(page)).toContainText('Category added');
  await field(page, 'Tags').fill('letters');
  await page.keyboard.press('Enter');
  await field(page, 'Tags').fill('mail');
  await field(page, 'Key features').fill('Drafts\n\nFiles');

  // The first attempt is stored, but its answer never arrives.
  await failOnce(page, /save-tool/, 'reply lost');
  await button(page, 'Add Tool').click();
  await expect(toast(page)).toContainText('Network connection failed');
  await button(page, 'Add Tool').click();
  await expect(toast(page)).toContainText('Submission Approved!');
  await expect(adminTab(page, 'Submissions')).toContainText('0');
  expect(await site.sql('select tags, key_features from tools where rating = 4.5')).toEqual([
    { tags: ['letters', 'mail'], key_features: ['Drafts', 'Files'] },
  ]);

  await page.goto('/');
  await expect(page.getByRole('link', { name: /Inkwell/ }).first()).toBeVisible();
});
