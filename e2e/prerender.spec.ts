import { expect, test } from './support/fixtures.ts';

const structuredData = (page) => page.locator('script[type="application/ld+json"]');
const summary = (page) => page.locator('div[data-prerendered]');
const headTags = (page) =>
  page.evaluate(() =>
    [...document.head.querySelectorAll('title, meta[name], meta[property], [rel=canonical]')]
      .filter((tag) => !/^twitter:(title|description)$/.test(tag.name))
      .map(
        (tag) =>
          `${tag.name || tag.getAttribute('property') || tag.localName} ${tag.content ?? tag.href ?? tag.text}`,
      )
      .toSorted(),
  );

test('the app takes over from the summary in place, with the same tags once each @phone', async ({
  page,
  site,
}) => {
  const tool = await site.toolNamed('ChatGPT');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/rpc/get_tool?*', (route) => released.then(() => route.continue()));
  await page.goto(`/tool/${tool.id}`);

  // The app is running and waits for its data, but shows no skeleton in place of the summary.
  await expect(page.locator('#root [aria-label=Loading]')).toBeAttached();
  await page.evaluate(() => document.fonts.ready);
  const heading = page.getByRole('heading', { name: 'What is ChatGPT?' });
  const [before, tags] = [await heading.boundingBox(), await headTags(page)];
  await expect(page.locator('#root')).toBeHidden();

  release();
  await expect(summary(page)).toHaveCount(0);
  expect(await heading.boundingBox()).toMatchObject({ x: before.x, y: before.y });
  await expect(page.locator('[rel=canonical]:not([data-prerendered])')).toHaveCount(1);
  expect(await headTags(page)).toEqual(tags);
  await expect(structuredData(page)).toHaveCount(1);

  await page.getByRole('link', { name: 'Home', exact: true }).first().click();
  await expect(page).toHaveTitle('Find the right AI tool | ToolAtlas');
  await expect(structuredData(page)).toHaveCount(0);
  await expect(page.locator('head title, [rel=canonical], [name=description]')).toHaveCount(3);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('links lead from the home page through a category to a tool', async ({ page, request }) => {
    await page.goto('/');
    await page.getByRole('link', { name: /^Chatbots/ }).click();
    await page.getByRole('link', { name: 'Claude', exact: true }).click();
    await expect(page.getByRole('heading', { name: 'Key Features' })).toBeVisible();
    const image = await page.locator('[property="og:image"]').getAttribute('content');
    expect((await request.get(image)).headers()['content-type']).toBe('image/png');
  });
});
