import { servePlainApp } from './support/drawn-pages.ts';
import { breakBackend } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { intercept, routeApi } from './support/intercept.ts';
import { card, cards, categoryButton, results, searchBox } from './support/locators.ts';
import { startHost } from './support/static-host.ts';

test.use({ fillsMirror: true, siteOptions: { seed: 'starter' } });

const banner = (page) => page.locator('[data-connection]');
const stored = (page, key) => page.evaluate((name) => JSON.parse(localStorage.getItem(name)), key);
const mirrorFilled = (page) => expect.poll(() => stored(page, 'cachedOverview')).not.toBeNull();
const API = /\/rest\/v1\//;

async function firstName(page) {
  return (await cards(page).first().getByRole('heading').textContent()).trim();
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit the directory works offline, and catches up afterwards', async ({
    page,
    context,
    site,
  }) => {
    const host = await startHost(site);
    try {
      const claude = await site.toolNamed('Claude');
      await page.addInitScript((id) => localStorage.setItem('toolDirectoryBookmarks', `[${id}]`), claude.id);
      await page.goto(host.url);
      await mirrorFilled(page);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await expect.poll(() => page.evaluate(() => caches.has('logos'))).toBe(true);
      const first = await firstName(page);

      host.isDown = true;
      await context.setOffline(true);
      await expect(banner(page)).toContainText("You're Offline");
      await page.reload();
      // Chromium's emulation leaves `navigator.onLine` true in a page that a service worker has answered.
      await context.setOffline(false);
      await context.setOffline(true);
      await expect(banner(page)).toContainText('Using cached data. Some features may be limited');
      await expect(banner(page)).not.toContainText('Partial');
      await expect(cards(page)).toHaveCount(20);

      await results(page).getByRole('button', { name: /next/i }).click();
      await expect(card(page, first)).toHaveCount(0);
      await expect(cards(page)).toHaveCount(20);
      await categoryButton(page, 'Translation').click();
      await expect(card(page, 'DeepL')).toBeVisible();
      await results(page).getByLabel(/sort/i).selectOption('newest');
      await expect(card(page, 'DeepL')).toBeVisible();
      await searchBox(page).fill('Developer Platforms');
      await expect(card(page, 'Hugging Face')).toBeVisible();
      await searchBox(page).fill('midjourn');
      await expect(card(page, 'Midjourney')).toBeVisible();
      await page.getByRole('button', { name: 'My Tools (1)' }).click();
      await card(page, 'Claude')
        .getByRole('link', { name: /Learn More/ })
        .click();
      await expect(page.getByRole('heading', { level: 1 })).toContainText('Claude');
      await page.goto(`${host.url}/compare?tools=${claude.id},${(await site.toolNamed('Gemini')).id}`);
      await expect(page.getByRole('table')).toContainText('Anthropic');
      await page.goto(`${host.url}/tool/${claude.id}`);
      await expect(page.getByRole('heading', { level: 1 })).toContainText('Claude');

      await site.sql("update tools set name = 'Claude Again' where id = $1", [claude.id]);
      host.isDown = false;
      await context.setOffline(false);
      await expect(page.getByRole('heading', { level: 1 })).toContainText('Claude Again');
      await expect(banner(page)).toBeEmpty();

      host.isOverQuota = true;
      await page.reload();
      await expect(page.getByRole('heading', { level: 1 })).toContainText('Claude Again');

      const cached = await page.evaluate(async () => {
        const all = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return all.flat().map(({ url }) => new URL(url).pathname);
      });
      expect(cached).toContain('/');
      expect(cached.filter((path) => /\/v1\/|admin|kabu|\/client-/.test(path))).toEqual([]);
    } finally {
      await host.stop();
    }
  });

  test('a page seen before shows while the site is silent, with no direct link, and is then corrected', async ({
    page,
    site,
  }) => {
    const host = await startHost(site);
    try {
      const tool = await site.toolNamed('Gemini');
      const [heading, link] = [
        page.getByRole('heading', { level: 1 }),
        page.getByRole('link', { name: /^Visit Website/ }),
      ];
      await page.goto(`${host.url}/tool/${tool.id}`);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await site.sql("update tools set name = 'Gemini Again' where id = $1", [tool.id]);
      await page.goto('about:blank');

      const answer = host.fallSilent();
      await page.goto(`${host.url}/tool/${tool.id}`);
      await expect(heading).toHaveText('Gemini');
      await expect(link).toHaveAttribute('href', /#visit$/);
      answer();
      await expect(heading).toHaveText('Gemini Again');
      await expect(link).toHaveAttribute('href', tool.url);
      const kept = () => page.evaluate(async () => (await caches.match(location.pathname)).text());
      await expect.poll(kept).toContain('Gemini Again');

      // A page that the site makes without its backend takes no copy's place.
      await site.sql('revoke execute on function get_tool from anon');
      await page.reload({ waitUntil: 'load' });
      await site.sql('grant execute on function get_tool to anon');
      expect(await kept()).toContain('Gemini Again');

      // As after the site is given another backend.
      await page.evaluate(async (key) => {
        const cache = await caches.open((await caches.keys()).find((name) => name.startsWith('pages-')));
        const copy = await cache.match(location.pathname);
        await cache.put(location.pathname, new Response((await copy.text()).replace(key, 'replaced'), copy));
      }, site.backend.keys.publishableKey);
      await page.goto('about:blank');
      await page.goto(`${host.url}/tool/${tool.id}`, { waitUntil: 'commit' });
      await expect(link).toHaveAttribute('href', tool.url);
    } finally {
      await host.stop();
      await site.sql("update tools set name = 'Gemini' where name = 'Gemini Again'");
    }
  });
});

test('with the backend down, it retries three times, answers from the mirror and recovers', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('/');
  await mirrorFilled(page);
  const restore = await routeApi(page, API, (route) => route.fulfill({ status: 503, body: 'Down' }));
  await page.clock.pauseAt(Date.now() + 120_000);
  await page.getByRole('button', { name: 'All Time' }).click();

  await expect(banner(page)).toContainText('Connection Issue');
  await expect(banner(page)).toContainText('Attempting to reconnect...');
  for (const text of ['Retrying connection... (Attempt 1/3)', '(Attempt 2/3)', 'Using offline data.']) {
    await expect(async () => {
      await page.clock.runFor(1000);
      expect(await banner(page).textContent()).toContain(text);
    }).toPass({ intervals: [50] });
  }
  await expect(banner(page)).toContainText('Unable to connect to database. Using offline data.');
  await page.clock.resume();
  await searchBox(page).fill('midjourn');
  await expect(card(page, 'Midjourney')).toBeVisible();

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await restore();
  await page.getByRole('button', { name: 'Reconnect' }).click();
  await page.clock.runFor(10);
  await expect(banner(page)).toBeEmpty();
});

test('a return to the plain app is drawn before the network answers, then corrected', async ({
  page,
  site,
}) => {
  await servePlainApp(page);
  await page.goto('/');
  await mirrorFilled(page);
  const name = await firstName(page);
  await site.sql("update tools set name = 'Renamed' where name = $1", [name]);

  let release;
  const released = new Promise((resolve) => (release = resolve));
  const asked = [];
  await routeApi(page, API, async (route) => {
    asked.push(route.url);
    await released;
    await route.continue();
  });
  await page.clock.install();
  await page.reload();
  await expect(card(page, name)).toBeVisible();
  await expect(banner(page).getByText('Connection Issue')).toHaveCount(0);
  release();
  await expect(card(page, 'Renamed')).toBeVisible();
  await expect.poll(async () => JSON.stringify(await stored(page, 'lastHomeReplies'))).toContain('Renamed');

  await page.clock.runFor(3000);
  await page.getByRole('button', { name: 'All Time' }).click();
  await expect.poll(() => asked.join()).toContain('get_trending');
  expect(asked.join()).not.toContain('mirror');
});

test('damaged storage is replaced, and nearly full storage keeps the bookmarks first', async ({
  page,
  site,
}) => {
  const [{ id }] = await site.sql(
    'select id from tools where listed and not featured order by id desc limit 1',
  );
  await page.goto('/favicon.svg');
  await page.evaluate((bookmark) => {
    const damaged = {
      cachedTools: '[{"id":',
      cachedCategories: '7',
      cachedOverview: '{}',
      lastHomeReplies: '[',
    };
    Object.assign(localStorage, damaged, { toolDirectoryBookmarks: `[${bookmark}]` });
    try {
      for (let n = 0; ; n++) localStorage.setItem(`filler${n}`, 'x'.repeat(100_000));
    } catch {
      for (const key of ['filler0', 'filler1']) localStorage.removeItem(key);
    }
  }, id);
  await page.goto('/');
  await expect.poll(async () => (await stored(page, 'cachedOverview'))?.savedAt).toBeDefined();
  const tools = await stored(page, 'cachedTools');
  expect(tools[0].id).toBe(id);

  await breakBackend(page, API, 'down');
  await servePlainApp(page);
  await page.reload();
  await expect(banner(page)).toContainText(new RegExp(`Partial copy from .*: ${tools.length} of \\d+ tools`));
  await expect(results(page)).toContainText(`Showing ${tools.length} results`);
});

test('a later visit takes only what has changed, and a site with no copy leaves it to the backend', async ({
  page,
  site,
}) => {
  const asked = [];
  page.on('request', (request) => {
    const name = /offline-copy|get_mirror_\w+/.exec(request.url())?.[0];
    if (name) asked.push(request.postDataJSON()?.p_ids ?? name);
  });
  const answers = [{ body: '<!doctype html>' }];
  await intercept(page, { urlPattern: '*/offline-copy.json' }, (route) =>
    answers.length > 0 ? route.fulfill(answers.shift()) : route.continue(),
  );
  async function visitAfter(hours) {
    const before = (await stored(page, 'cachedOverview')).savedAt;
    asked.length = 0;
    await page.clock.fastForward(hours * 3_600_000);
    await page.reload();
    await expect.poll(async () => (await stored(page, 'cachedOverview')).savedAt).toBeGreaterThan(before);
    return asked;
  }
  await page.clock.install();
  await page.goto('/');
  await mirrorFilled(page);
  expect(await stored(page, 'cachedTools')).toHaveLength(
    (await site.sql('select from tools where listed')).length,
  );

  const { id } = await site.toolNamed('Gemini');
  await site.sql('update tools set views = views + 1');
  await site.sql("update tools set safety_verdict = 'unsafe', safety_score = 60 where id = $1", [id]);
  expect(await visitAfter(2)).toEqual(['get_mirror_changes', [id]]);
  expect((await stored(page, 'cachedTools')).find((tool) => tool.id === id).safety.verdict).toBe('unsafe');

  const copy = await (await fetch(`${site.url}/offline-copy.json`)).json();
  answers.push({ json: copy });
  await site.sql("update tools set company = 'Changed' where id <= 30");
  // The figures are a day old, and the site's cached copy is then found far behind.
  expect(await visitAfter(23)).toEqual([
    'offline-copy',
    'get_mirror_changes',
    'offline-copy',
    'get_mirror_changes',
  ]);
});
