import { OWNER } from '../tests/support/admin.ts';
import { openAdmin, shortenFileScan } from './support/admin.ts';
import { breakBackend } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { button, dialog, field, toast } from './support/locators.ts';
import { goInApp, openTab } from './support/screens.ts';

/** Faster than any hand: the second press comes before any timer has run. */
const pressTwice = (target) =>
  target.evaluate(async (element) => {
    element.click();
    await Promise.resolve();
    element.click();
  });

/** Fills a form and presses twice. The server acts but its reply is lost, and the form is sent again. */
async function loseReply(page, { write, typed = {}, send, fails, ends }) {
  const backend = await breakBackend(page, write, 'reply lost');
  for (const [label, value] of Object.entries(typed)) await field(page, label).last().fill(value);
  await pressTwice(send);
  await expect(page.getByText(fails).first()).toBeVisible();
  expect(backend.requests).toBe(1);
  for (const [label, value] of Object.entries(typed))
    await expect(field(page, label).last()).toHaveValue(value);

  await backend.set('up');
  await send.click();
  await expect(toast(page)).toContainText(ends);
  expect(backend.requests).toBe(2);
}

test("a visitor's rating, review, report and sign-up are each sent once and stored once", async ({
  page,
  site,
}) => {
  const { id } = await site.addTool();
  await page.goto(`/tool/${id}`);
  await loseReply(page, {
    write: /rate_tool/,
    send: button(page, 'Rate 4 stars'),
    fails: 'Rating Failed',
    ends: 'Thanks for rating!',
  });

  await button(page, 'Write a review').click();
  const review = page.getByRole('form', { name: 'Your review' }).getByRole('textbox').last();
  await review.fill('It saves me time.');
  await loseReply(page, {
    write: /submit_review/,
    typed: { 'Title (optional)': 'Handy' },
    send: button(page, 'Send review'),
    fails: 'That did not go through.',
    ends: 'Thanks for your review!',
  });
  expect(
    await site.sql(
      'select r.rating, d.content from tool_reviews r left join private.review_drafts d on d.review_id = r.id',
    ),
  ).toEqual([{ rating: 4, content: 'It saves me time.' }]);

  await button(page, 'Correct, report or claim').click();
  await button(page, 'Report').click();
  await page.getByLabel('It is listed twice').check();
  await dialog(page).getByRole('textbox').fill('See the other one.');
  await loseReply(page, {
    write: /report_tool/,
    send: button(page, 'Send report'),
    fails: 'The report was not sent.',
    ends: 'Report sent',
  });
  expect(await site.sql('select note from tool_reports')).toEqual([{ note: 'See the other one.' }]);

  await goInApp(page, '/account');
  await button(page, 'Create an account').click();
  await loseReply(page, {
    write: /\/signup/,
    typed: { Email: 'ada@example.com', Password: 'a long password' },
    send: button(page, 'Sign up'),
    fails: 'Network connection failed',
    ends: /already/,
  });
});

test("the owner's changes are each sent once and stored once", async ({ page, site }) => {
  const count = async (rows) => (await site.sql(`select count(*)::int from ${rows}`))[0].count;
  await site.addTool({ name: 'Inkwell' });
  await openAdmin(page, site, 'categories');
  // What was refused as a repeat is still typed, so leaving its tab asks first.
  page.on('dialog', (question) => question.accept());
  await loseReply(page, {
    write: /admin_save_category/,
    typed: { 'Category Name': 'Gardening' },
    send: button(page, 'Add Category'),
    fails: 'Failed to save category',
    ends: 'There is already a category named "Gardening".',
  });
  await expect(button(page, 'Edit Gardening')).toHaveCount(1);

  await openTab(page, 'search');
  await loseReply(page, {
    write: /search_synonyms\?select=id$/,
    typed: { 'New group': 'spade, shovel' },
    send: button(page, 'Add'),
    fails: 'Could not save the synonyms',
    ends: 'This group already exists.',
  });
  await expect(button(page, 'Edit spade')).toHaveCount(1);

  await openTab(page, 'sponsors');
  await button(page, 'Start a sponsorship').click();
  await field(dialog(page), 'Tool').fill('Inkwell');
  await dialog(page)
    .getByRole('button', { name: /^Inkwell/ })
    .click();
  await loseReply(page, {
    write: /admin_save_booking/,
    typed: { 'Last day': '2999-01-31' },
    send: button(page, 'Save'),
    fails: 'Could not save the sponsorship',
    ends: 'Sponsorship saved',
  });
  expect(await count('sponsor_bookings')).toBe(1);

  await openTab(page, 'tools');
  await field(page, 'Select Inkwell').check();
  await button(page, 'Tag').click();
  await field(dialog(page), 'Tag').fill('letters');
  // A stray click outside keeps the dialog.
  await page.mouse.click(1, 1);
  await loseReply(page, {
    write: /admin_tag_tools/,
    send: button(page, 'Add tag'),
    fails: 'Network connection failed',
    ends: /updated|tagged/i,
  });
  expect((await site.toolNamed('Inkwell')).tags).toEqual(['letters']);

  await button(page, 'Delete Inkwell').click();
  // A press that comes before this warning is ignored.
  await expect(dialog(page)).toContainText('1 running or future booking');
  await loseReply(page, {
    write: /admin_trash_tools/,
    send: button(dialog(page), 'Delete'),
    fails: 'Error deleting tool',
    ends: 'Tool deleted',
  });

  await openTab(page, 'theme');
  await loseReply(page, {
    write: /app_theme\?.*(columns|on_conflict)/,
    typed: { Accent: '#88ccff' },
    send: button(page, 'Save Theme'),
    fails: 'Theme not saved',
    ends: 'Theme saved',
  });

  await shortenFileScan(page);
  await openTab(page, 'security');
  await loseReply(page, {
    write: /admin_change_email/,
    typed: { 'New Email': 'new@example.com', 'Current Password 1': OWNER.password1 },
    send: button(page, 'Update Email'),
    fails: 'Network connection failed',
    ends: 'Email updated',
  });
});
