import { adminPanel, adminTab, openAdmin } from './support/admin.ts';
import { failOnce } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { routeApi } from './support/intercept.ts';
import { buttonLike, toast } from './support/locators.ts';
import { pressInToast } from './support/toasts.ts';

test.use({ siteOptions: { seed: 'empty' } });

const MARKUP = '<img src=x onerror=alert(1)>';

test('a review shows once the owner has approved the very text that they read', async ({
  page,
  context,
  site,
}) => {
  const tool = await site.addTool();
  const reviews = page.getByRole('region', { name: 'Ratings and Reviews' });
  await page.goto(`/tool/${tool.id}`);
  await buttonLike(reviews, 'Write a review').click();
  await reviews.getByRole('radio', { name: '4 stars' }).check();
  await reviews.getByLabel('Name').fill('Ada');
  await reviews.getByRole('textbox', { name: 'Review' }).fill('First words');

  await failOnce(page, /submit_review/, 500);
  await buttonLike(reviews, 'Send review').click();
  await expect(reviews.getByRole('alert')).toContainText('did not go through');
  await buttonLike(reviews, 'Send review').click();
  await expect(reviews).toContainText('Your review is waiting for approval');
  await expect(reviews).toContainText('4 stars: 1 rating');
  await expect(reviews).toContainText('No written reviews yet');

  const owner = await context.newPage();
  await owner.clock.install();
  await openAdmin(owner, site, 'reviews');
  await expect(adminTab(owner, 'Reviews')).toContainText('1');
  await expect(adminPanel(owner)).toContainText('First words');

  await page.reload();
  await buttonLike(reviews, 'Edit your review').click();
  await reviews.getByRole('textbox', { name: 'Review' }).fill('Second thoughts');
  await pressInToast(page, 'Undo', () => buttonLike(reviews, 'Cancel').click());
  await expect(reviews.getByRole('textbox', { name: 'Review' })).toHaveValue('Second thoughts');
  await buttonLike(reviews, 'Cancel').click();
  await buttonLike(reviews, 'Edit your review').click();
  await expect(reviews.getByRole('textbox', { name: 'Review' })).toHaveValue('First words');
  await reviews.getByRole('textbox', { name: 'Review' }).fill(MARKUP);
  await buttonLike(reviews, 'Send review').click();
  await expect(toast(page)).toContainText('Thanks for your review!');

  await buttonLike(owner, 'Approve').click();
  await expect(toast(owner)).toContainText('Please read it again');
  await expect(adminPanel(owner)).toContainText(MARKUP);
  await buttonLike(owner, 'I have read the new text').click();
  await buttonLike(owner, 'Approve').click();
  await expect(adminPanel(owner)).toContainText('No reviews are waiting');

  await page.reload();
  await expect(reviews.getByRole('list', { name: 'Reviews' })).toContainText(new RegExp(`Ada.*<img src=x`));
  await expect(reviews.locator('img')).toHaveCount(0);

  await buttonLike(owner, 'Published').click();
  await buttonLike(owner, 'Take down').click();
  await buttonLike(owner.getByRole('dialog'), 'Take down').click();
  await expect(toast(owner)).toContainText('Review taken down');
  await page.reload();
  await expect(reviews).toContainText('No written reviews yet');

  await buttonLike(owner, 'Waiting').click();
  await expect(adminPanel(owner)).toContainText('No reviews are waiting');
  const review = {
    p_tool_id: tool.id,
    p_rating: 3,
    p_content: 'Later words',
    p_browser_id: crypto.randomUUID(),
  };
  await site.anon.rpc('submit_review', review);
  await owner.clock.fastForward('00:30');
  await expect(adminPanel(owner), 'the list keeps up with its badge').toContainText('Later words');
});

test("a network's fourth rating is held, and the owner discards, undoes and counts", async ({
  page,
  site,
}) => {
  const tool = await site.addTool({ name: 'Rival' });
  const network = site.from('192.0.2.1');
  for (let n = 0; n < 3; n++)
    await network.rpc('rate_tool', { p_tool_id: tool.id, p_rating: 1, p_browser_id: crypto.randomUUID() });
  // The browser itself is on loopback, which has no cap.
  await routeApi(page, /rate_tool/, async (route) =>
    route.fulfill({ json: (await network.rpc('rate_tool', JSON.parse(route.body))).data }),
  );
  await page.goto(`/tool/${tool.id}`);
  await buttonLike(page, 'Rate 5 stars').click();
  await expect(toast(page)).toContainText('saved but not counted');
  await expect(page.getByRole('region', { name: 'Ratings and Reviews' })).toContainText(
    /not counted.*1 star: 3 ratings/,
  );

  const counted = async () => (await site.toolNamed('Rival')).rating_count;
  const burst = page.getByRole('listitem', { name: 'Burst: Rival' });
  await openAdmin(page, site, 'attention');
  await expect(burst).toContainText('4 ratings with an average of 2.0 (3 counted so far, 1 held)');
  await pressInToast(page, 'Undo', async () => {
    await buttonLike(burst, 'Discard all').click();
    await expect.poll(counted).toBe(0);
  });
  await expect.poll(counted).toBe(3);
  await buttonLike(burst, 'Count all').click();
  await expect.poll(counted).toBe(4);
});
