import { cpSync, rmSync } from 'node:fs';
import { readSettings } from '../build/settings.ts';
import { ensureBuild } from '../cli/serve/ensure-build.ts';
import { checkFolder, readFolder } from '../cli/security/check-folder.ts';
import { MOST_VISIT_BYTES, oneMinuteVisit, startGateway, totalBytes } from '../scripts/egress.ts';
import { startWorker } from '../scripts/wrangler-dev.ts';
import { scanBatch } from '../supabase/functions/scan-site-files/scan-batch.ts';
import { scratchFolder } from '../tests/support/template.ts';
import { expect, test } from './support/fixtures.ts';
import { card, searchBox } from './support/locators.ts';
import { rebuild } from './support/static-host.ts';

test.use({ fillsMirror: true, siteOptions: { seed: 'starter' } });

const PUBLIC = 'https://tools.example';
let gateway, worker;

test.beforeEach(async ({ site }) => {
  gateway ??= await startGateway(site.backend);
  gateway.fault = undefined;
  worker ??= await startWorker(
    readSettings({
      TOOLATLAS_OFFLINE: '1',
      TOOLATLAS_SITE_URL: PUBLIC,
      VITE_SUPABASE_URL: gateway.url,
      VITE_SUPABASE_PUBLISHABLE_KEY: site.backend.keys.publishableKey,
    }).site,
  );
});
test.afterAll(() => Promise.all([worker?.stop(), gateway?.close()]));

async function get(path, headers) {
  const reply = await fetch(worker.url + path, { headers });
  const text = await reply.text();
  return { status: reply.status, headers: reply.headers, text, title: /<title>(.*?)</.exec(text)?.[1] };
}

/** The Worker stores a reply after sending it. */
const cached = (path) =>
  expect.poll(async () => (await get(path)).headers.get('cf-cache-status')).toBe('HIT');

test('a first one-minute visit takes at most 25 kB from the backend', async ({ page }) => {
  await cached('/offline-copy.json');
  const replies = await oneMinuteVisit(page, worker.url, gateway);
  const calls = replies.filter(({ method }) => method !== 'OPTIONS').map(({ name }) => name);
  for (const read of ['list_tools', 'get_tool'])
    expect(calls.filter((name) => name === read)).toEqual([read]);
  expect(calls.filter((name) => /mirror/.test(name))).toEqual(['get_mirror_changes']);
  expect(calls.filter((name) => name === 'record-visit')).toHaveLength(3);
  expect(totalBytes(replies)).toBeLessThan(MOST_VISIT_BYTES);
});

test('a new tool has its page with no deploy, and what does not exist is a 404', async ({ site }) => {
  const { id } = await site.addTool({ name: 'Quill', description: 'Drafts letters.' });
  const { status, title, text } = await get(`/tool/${id}`);
  expect([status, title]).toEqual([200, expect.stringContaining('Quill')]);
  expect(text).toMatch(/<h1[^>]*>Quill</);
  expect(text).toContain(`<link rel="canonical" href="${PUBLIC}/tool/${id}-quill"`);
  const lastPart = (await get('/sitemap.xml')).text.match(/\/sitemap-\d+\.xml/g).at(-1);
  expect((await get(lastPart)).text).toContain(`${PUBLIC}/tool/${id}-quill<`);
  expect((await get('/feed.xml')).text).toContain('<title>Quill</title>');

  const policy = (await fetch(site.url)).headers.get('content-security-policy');
  const statuses = {
    200: ['/', '/about', '/compare', '/admin', '/llms.txt', '/app.html', '/sw.js'],
    404: ['/tool/999999', '/category/none', '/no/such/page', '/assets/gone.js', '/_headers'],
  };
  for (const [expected, paths] of Object.entries(statuses)) {
    for (const path of paths) {
      const reply = await get(path);
      expect([path, String(reply.status)]).toEqual([path, expected]);
      expect(reply.headers.get('content-security-policy').replaceAll(` ${gateway.url}`, '')).toBe(policy);
      expect(reply.headers.get('x-content-type-options')).toBe('nosniff');
    }
  }
  const script = /"(\/assets\/[^"]+\.js)"/.exec(text)[1];
  expect((await get(script)).headers.get('cache-control')).toContain('immutable');
});

test('no query string or header goes around the cache, or gets into it', async () => {
  const { text, headers } = await get('/tool/2?first=planted', { 'x-forwarded-host': 'planted.example' });
  expect(text).not.toContain('planted');
  expect(headers.get('server-timing')).toMatch(/^drawn;/);
  await cached('/tool/2');
  await cached('/compare?tools=1,2');
  expect((await get('/compare?tools=1,3')).title).not.toBe((await get('/compare?tools=1,2')).title);
  gateway.fault = () => new Response(null, { status: 500 });
  const again = await get('/tool/%32?other', { 'cache-control': 'no-cache', 'x-copy-outdated': '1' });
  expect([again.text, again.headers.get('cache-control')]).toEqual([text, 'no-cache']);
  expect(again.headers.has('server-timing')).toBe(false);
});

test('a backend that refuses, fails or hangs gives the plain app, which is not kept', async () => {
  const faults = [
    () => Response.json({ message: 'Invalid API key' }, { status: 401 }),
    () => new Response('<h1>Bad gateway</h1>', { status: 502 }),
  ];
  for (gateway.fault of faults) {
    expect(await get('/tool/3')).toMatchObject({ status: 200, title: 'ToolAtlas' });
    expect((await get('/sitemap-9.xml')).status).toBe(503);
  }
  gateway.fault = () => new Promise(() => {});
  expect(await get('/tool/3')).toMatchObject({ status: 200, title: 'ToolAtlas' });
  gateway.fault = undefined;
  expect((await get('/tool/3')).title).toContain('features, pricing');
});

test('the file scan and the folder check find the deploy as it was built', async ({ site }) => {
  const { dependencies } = site.backend;
  let checked = 0;
  for (let after = ''; after !== null;) {
    const step = await scanBatch(worker.url, after, dependencies);
    expect(step.unreadable).toEqual([]);
    [after, checked] = [step.next, checked + step.checked];
  }
  const { baseline, changes } = await dependencies.rpc('admin_site_files');
  expect(checked).toBeGreaterThan(baseline.length);
  expect(changes).toEqual([]);
  expect((await checkFolder(dependencies, readFolder(await ensureBuild()), false)).isClean).toBe(true);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test("offline, the edge's older copy shows what has changed since", async ({ page, context, site }) => {
    await cached('/offline-copy.json');
    await site.sql("update tools set name = 'Midjourney Again' where name = 'Midjourney'");
    await site.sql("delete from tools where name = 'DeepL'");
    await site.addTool({ name: 'Midjourney Rival' });
    await page.goto(worker.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller && localStorage.cachedOverview);
    const names = await page.evaluate(() => JSON.parse(localStorage.cachedTools).map(({ name }) => name));
    const listed = await site.sql('select name from tools where listed');
    expect(names.toSorted()).toEqual(listed.map(({ name }) => name).toSorted());

    gateway.fault = () => new Response(null, { status: 503 });
    await context.setOffline(true);
    await page.reload();
    await searchBox(page).fill('midjourn');
    await expect(card(page, 'Midjourney Again')).toBeVisible();
    await expect(card(page, 'Midjourney Rival')).toBeVisible();
  });

  test('a deploy replaces the cached pages at once, and the app that the browser keeps', async ({ page }) => {
    await page.goto(`${worker.url}/about`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await cached('/about');

    const folder = scratchFolder();
    cpSync(await ensureBuild(), folder, { recursive: true });
    rebuild(folder, 'next');
    await worker.deploy(folder);
    rmSync(folder, { recursive: true });

    await page.reload();
    await expect(page.locator('script[type=module]')).toHaveAttribute('src', /-next\.js$/);
    await expect(page.locator('#root').getByRole('heading', { level: 1 })).toBeVisible();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => page.evaluate(async () => (await caches.keys()).join())).toContain('app-next-');
  });
});
