import { readFileSync } from 'node:fs';
import { breakBackend } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { buttonLike, cards, results } from './support/locators.ts';
import { clipboard, countCalls, gotoWithStorage } from './support/page-state.ts';
import { expectBriefly } from './support/toasts.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const savedIds = (page) => page.evaluate(() => JSON.parse(localStorage.toolDirectoryBookmarks ?? '[]'));

const openWith = (page, address, tools) =>
  gotoWithStorage(page, address, {
    localStorage: { toolDirectoryBookmarks: JSON.stringify(tools.map(({ id }) => id)) },
  });

test.beforeEach(({ context }) => context.grantPermissions(['clipboard-read', 'clipboard-write']));

test('My Tools says what has happened to saved tools, until that is dismissed @phone-only', async ({
  page,
  site,
}) => {
  const tools = await site.addTools([{ name: MARKUP }, {}, {}, {}, { pricing_model: 'free' }, {}]);
  const [removed, closed, moved, unsafe, dearer, same] = tools;
  const change = (tool, set) => site.sql(`update tools set ${set} where id = $1`, [tool.id]);
  await openWith(page, `/tool/${same.id}`, tools.slice(0, -1));
  await buttonLike(page, `Bookmark ${same.name}`).click();
  await expect.poll(() => page.evaluate(() => localStorage.watchedTools)).toContain(same.name);

  await site.sql('delete from tools where id = $1', [removed.id]);
  await change(closed, 'discontinued_at = now()');
  await change(moved, `url = 'https://new-home-${moved.id}.example/'`);
  await change(unsafe, `safety_verdict = 'unsafe', safety_score = 10`);
  await change(dearer, `pricing_model = 'paid'`);
  await change(same, `pricing_model = 'paid', url = url || '?utm_source=x'`);

  const calls = countCalls(page, 'watch_tools');
  await page.goto('/');
  await buttonLike(page, '5 saved tools changed').click();
  const news = page.getByRole('region', { name: 'Since your last visit' });
  await expect(news.getByRole('listitem')).toContainText([
    `${MARKUP}Removed from the directory.`,
    'Discontinued.',
    `Moved from ${moved.name}.example to new-home-${moved.id}.example.`,
    'fails our safety check',
    'Pricing changed from Free to Paid.',
  ]);
  expect(calls).toHaveLength(1);
  await expect(page.getByRole('dialog').getByText(closed.name)).toHaveCount(1);
  await buttonLike(news, `Dismiss the news about ${moved.name}`).click();

  await page.reload();
  await buttonLike(page, '4 saved tools changed').click();
  await buttonLike(news, 'Dismiss all').click();
  await expect(news).toBeHidden();

  await page.reload();
  await buttonLike(page, 'My Tools (6)').click();
  const unlisted = page.getByRole('region', { name: 'No longer listed' });
  await expect(unlisted.getByRole('listitem')).toContainText([MARKUP, closed.name, unsafe.name]);
  await expect(buttonLike(page, /saved tools? changed/)).toBeHidden();
  await expect(results(page)).toContainText('Your 6 bookmarked AI tools');
  await buttonLike(unlisted, `Remove bookmark for ${MARKUP}`).click();
  expect(await savedIds(page)).toEqual(tools.slice(1).map(({ id }) => id));
  await page.getByRole('link', { name: 'Compare' }).click();
  await expect(page).toHaveURL(`/compare?tools=${moved.id},${dearer.id},${same.id}`);
});

test.describe('with an offline copy', () => {
  test.use({ fillsMirror: true });

  test('a price change is news of a tool that was saved offline', async ({ page, site }) => {
    const tool = await site.toolNamed('Claude');
    await page.goto('/');
    await expect.poll(() => page.evaluate(() => localStorage.cachedOverview)).toBeDefined();
    const backend = await breakBackend(page, /watch_tools/, 'down');
    await buttonLike(page, 'Bookmark Claude').first().click();
    await expect.poll(() => page.evaluate(() => localStorage.watchedTools)).toContain('Claude');

    await site.sql("update tools set pricing_model = 'paid' where id = $1", [tool.id]);
    await backend.set('up');
    await page.reload();
    await expect(buttonLike(page, '1 saved tool changed')).toBeVisible();
  });
});

test('a list is shared, exported and imported, and nothing is overwritten', async ({ page, site }) => {
  const [first, second, own] = await site.addTools([{ name: MARKUP }, {}, {}]);
  await openWith(page, '/', [first, second]);
  await buttonLike(page, 'My Tools (2)').click();
  await expectBriefly(page, 'Link copied!', () => buttonLike(page, 'Share list').click());
  const link = await clipboard(page);
  const download = page.waitForEvent('download');
  await buttonLike(page, 'Export').click();
  const file = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(file).toEqual({
    format: 'toolatlas-my-tools',
    version: 1,
    tools: [first, second].map(({ name, url }) => ({ name, url })),
  });

  await openWith(page, link, [own, second]);
  await expect(page.getByRole('list', { name: 'Shared tools' }).getByRole('link')).toContainText([
    MARKUP,
    'Saved',
  ]);
  expect(await savedIds(page)).toEqual([own.id, second.id]);
  await buttonLike(page, 'Add 1 tool to My Tools').click();
  expect(await savedIds(page)).toEqual([own.id, second.id, first.id]);

  await openWith(page, '/', [own]);
  await buttonLike(page, 'My Tools (1)').click();
  async function importFile(content) {
    const chooser = page.waitForEvent('filechooser');
    await buttonLike(page, 'Import').click();
    const buffer = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
    await (await chooser).setFiles({ name: 'list.json', mimeType: 'application/json', buffer });
  }
  for (const [content, message] of [
    ['{"broken', 'not valid JSON'],
    [[1, 2], 'not a My Tools list'],
    [{ ...file, version: 2 }, 'only version 1'],
    [
      { ...file, tools: [second, { url: 'javascript:alert(1)' }] },
      'Tool 2 in this file has no valid web address',
    ],
  ]) {
    await importFile(content);
    await expect(results(page).getByRole('alert')).toContainText(message);
  }
  await importFile({
    ...file,
    tools: [...file.tools, { id: 1, name: MARKUP, url: 'https://elsewhere.example/' }],
  });
  await expect(results(page)).toContainText(`Added 2 tools to My Tools. Not in this directory: ${MARKUP}.`);
  await expect(cards(page)).toHaveCount(3);
  expect(await savedIds(page)).toEqual([own.id, first.id, second.id]);
});
