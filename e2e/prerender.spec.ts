import { holdScripts, takenOver } from './support/drawn-pages.ts';
import { breakBackend, breakScript } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { button, card, cards, categoryButton, results, searchBox } from './support/locators.ts';

// The server's day and the browser's differ for half of every day.
test.use({ timezoneId: 'Pacific/Auckland', loadsFont: true, siteOptions: { seed: 'demo' } });

const structuredData = (page) => page.locator('script[type="application/ld+json"]');
const visitLink = (page) => page.getByRole('link', { name: /^Visit Website/ });
const saved = (page) => page.evaluate(() => JSON.parse(localStorage.toolDirectoryBookmarks));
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

/** Opens a page whose app is still on its way, and gives a way to let it take over. */
async function openDrawn(page, path) {
  const release = await holdScripts(page);
  await page.goto(path, { waitUntil: 'domcontentloaded' });
  return () => Promise.all([release(), takenOver(page)]);
}

// The fixture fails a test if React finds other HTML than it would have drawn, or the policy refuses a style.
test('the app takes every kind of page over in place, whatever this browser has stored @phone', async ({
  isMobile,
  page,
  site,
}) => {
  const [{ slug }] = await site.sql('select slug from collections where is_published limit 1');
  await page.addInitScript(() =>
    Object.assign(localStorage, {
      toolDirectoryBookmarks: '[1,2]',
      comparedTools: '[2]',
      colorScheme: '"light"',
    }),
  );
  const places = () =>
    page.evaluate(() => window.drawn.map((node) => JSON.stringify(node.getBoundingClientRect())));
  for (const path of [
    '/?utm_source=news',
    '/category/chatbots',
    '/tag/chatbot',
    '/tool/1',
    '/tool/1/alternatives',
    '/compare?tools=2,1',
    `/best/${slug}`,
  ]) {
    const takeOver = await openDrawn(page, path);
    await expect(page.locator(isMobile ? 'html' : 'html:not(.without-font)')).toHaveAttribute(
      'data-scheme',
      'light',
    );
    await page.evaluate(async () => {
      window.drawn = [...document.querySelectorAll('main :is(h1, h2, h3)')];
      document.body.getBoundingClientRect();
      await document.fonts.ready;
    });
    const before = await places();
    expect(before.length).toBeGreaterThan(0);
    await takeOver();
    await expect(page.getByRole('link', { name: '2 bookmarks' })).toBeVisible();
    const inView = before.filter((place) => JSON.parse(place).top < 800).length;
    expect([path, (await places()).slice(0, inView)]).toEqual([path, before.slice(0, inView)]);
  }
});

test('cards out of view wait for their layout, and then fill just the room that they had @phone-only', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const waiting = () =>
    page
      .locator('article')
      .evaluateAll(
        (all) => all.filter((each) => !each.checkVisibility({ contentVisibilityAuto: true })).length,
      );
  const height = () => page.locator('main').evaluate((main) => main.offsetHeight);
  const takeOver = await openDrawn(page, '/');
  await expect.poll(waiting).toBeGreaterThan(10);
  const before = await height();
  await takeOver();
  await expect.poll(waiting).toBe(0);
  expect(await height()).toBe(before);
});

test('the head has the same tags before and after, once each', async ({ page, site }) => {
  const takeOver = await openDrawn(page, `/tool/${(await site.toolNamed('ChatGPT')).id}`);
  const tags = await headTags(page);
  await takeOver();
  await expect(page.locator('[rel=canonical]:not([data-prerendered])')).toHaveCount(1);
  expect(await headTags(page)).toEqual(tags);
  await expect(structuredData(page)).toHaveCount(1);

  await page.getByRole('link', { name: 'Home', exact: true }).first().click();
  await expect(page).toHaveTitle('Find the right AI tool | ToolAtlas');
  await expect(structuredData(page)).toHaveCount(0);
  await expect(page.locator('head title, [rel=canonical], [name=description]')).toHaveCount(3);
});

test('what is pressed, chosen or typed before the app has loaded takes effect, once', async ({
  page,
  site,
}) => {
  const [claude, gemini] = [await site.toolNamed('Claude'), await site.toolNamed('Gemini')];
  await page.addInitScript((id) => (localStorage.toolDirectoryBookmarks ??= `[${id}]`), claude.id);
  let takeOver = await openDrawn(page, '/category/chatbots');
  for (const name of ['Gemini', 'Gemini', 'Claude']) await button(results(page), `Bookmark ${name}`).click();
  await page.getByLabel('Sort by').selectOption('newest');
  await button(page, 'Filters').click();
  for (const name of ['Gemini', 'Claude']) await button(results(page), `Compare ${name}`).click();
  await takeOver();
  await expect(page).toHaveURL('/category/chatbots?sort=newest');
  await expect(button(page, 'Filters')).toHaveAttribute('aria-expanded', 'true');
  expect(await saved(page)).toEqual([claude.id, gemini.id]);
  expect(await page.evaluate(() => JSON.parse(localStorage.comparedTools))).toEqual([gemini.id, claude.id]);

  takeOver = await openDrawn(page, `/compare?tools=1,${claude.id},${gemini.id}`);
  await page.getByRole('button', { name: /^Remove Claude/ }).click();
  await button(page, 'Differences').click();
  await page.getByLabel('Add a tool').fill('deepl');
  await page.keyboard.press('Enter');
  await takeOver();
  await expect(page).toHaveURL(`/compare?tools=1,${gemini.id}&show=differences`);
  await expect(button(page, 'Add DeepL')).toBeVisible();

  takeOver = await openDrawn(page, '/');
  await searchBox(page).pressSequentially('midjo');
  await takeOver();
  await page.keyboard.type('urney');
  await expect(page).toHaveURL('/search?q=midjourney');
  await expect(card(page, 'Midjourney')).toBeVisible();
});

test('links and the search form need no app, and a picture that failed meanwhile is replaced', async ({
  page,
  site,
}) => {
  await site.sql("update tools set logo = '/logos/gone.svg' where name = 'Claude'");
  const takeOver = await openDrawn(page, '/');
  await page.getByRole('link', { name: 'Learn More about Claude' }).first().click();
  await page.waitForFunction(() => document.querySelector('[src="/logos/gone.svg"]')?.complete);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Claude');
  await takeOver();
  await expect(page.locator('main .monogram[data-letter=C]').first()).toBeVisible();

  const release = await holdScripts(page);
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  await expect(page.getByRole('link', { name: '0 bookmarks' })).toHaveAttribute('href', '/?list=my-tools');
  await searchBox(page).fill('deepl');
  await searchBox(page).press('Enter', { noWaitAfter: true });
  await page.waitForURL('/search?q=deepl', { waitUntil: 'commit' });
  release();
  await expect(card(page, 'DeepL')).toBeVisible();
});

test('an address that asks for another view never shows the one in the HTML', async ({ page }) => {
  const takeOver = await openDrawn(page, '/category/chatbots?sort=newest');
  await expect(page.locator('main article').first()).toBeHidden();
  await takeOver();
  await expect(page.getByLabel('Sort by')).toHaveValue('newest');
  await expect(categoryButton(page, 'Chatbots')).toHaveAttribute('aria-pressed', 'true');
  await expect(cards(page).first()).toBeVisible();

  // As on a host that answers every address with the home page.
  const home = await (await page.request.get('/')).text();
  await page.route('/kabu', (route) => route.fulfill({ contentType: 'text/html', body: home }));
  await page.goto('/kabu');
  await expect(page.getByRole('dialog', { name: 'Admin Access' })).toBeVisible();
  await expect(page.locator('html')).not.toHaveAttribute('data-drawn');
});

test("a page from a cache links to no site on its own word, and gives way to the server's", async ({
  page,
  request,
  site,
}) => {
  const tool = await site.toolNamed('Perplexity');
  const path = `/tool/${tool.id}`;
  const copy = await (await request.get(path)).text();
  expect(copy).not.toContain(`href="${tool.url}`);
  await page.goto(path);
  await expect(visitLink(page)).toHaveAttribute('href', tool.url);

  await page.route(path, (route) => route.fulfill({ contentType: 'text/html', body: copy }));
  const backend = await breakBackend(page, /get_tool|get_overview/, 'hanging');
  await page.reload();
  await expect(visitLink(page)).toHaveAttribute('href', /#visit$/);
  const check = await breakBackend(page, /validate-url/, 'down');
  await visitLink(page).click();
  await expect(page.getByRole('dialog')).toContainText('The safety check could not run');
  await button(page, 'Go Back').click();
  await Promise.all([backend.set('up'), check.set('up')]);
  await expect(visitLink(page)).toHaveAttribute('href', tool.url);

  await site.sql("update tools set safety_verdict = 'unsafe', safety_score = 60 where id = $1", [tool.id]);
  await page.reload();
  await expect(visitLink(page)).toHaveAttribute('href', `${path}-perplexity`);
  await site.sql('delete from tools where id = $1', [tool.id]);
  await backend.set('hanging');
  await page.reload();
  await visitLink(page).click();
  await expect(page.getByRole('dialog')).toContainText('This tool is no longer in the directory.');
  await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(0);
  await button(page, 'Go Back').click();
  await backend.set('up');
  await expect(page.getByRole('heading', { name: 'Tool Not Found' })).toBeVisible();
});

test('a page whose script does not come says so, and offers a reload', async ({ page }) => {
  const scripts = await breakScript(page, '**/assets/*.js', 'down');
  await page.goto('/tool/1', { waitUntil: 'load' });
  await expect(page.getByRole('alert')).toContainText('This page has not loaded in full');
  await scripts.set('up');
  await button(page, 'Reload').click();
  await takenOver(page);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('links lead from the home page through a category to a tool', async ({ page, request }) => {
    await page.goto('/', { waitUntil: 'load' });
    await page.getByRole('link', { name: /^Chatbots/ }).click();
    await page.getByRole('link', { name: 'Learn More about Claude' }).click();
    await expect(page.getByRole('heading', { name: 'Key Features' })).toBeVisible();
    const image = await page.locator('[property="og:image"]').getAttribute('content');
    expect((await request.get(image)).headers()['content-type']).toBe('image/png');
    await page.getByRole('link', { name: 'All tools', exact: true }).click();
    await expect(page.getByRole('link', { name: 'DeepL', exact: true })).toBeVisible();
  });
});
