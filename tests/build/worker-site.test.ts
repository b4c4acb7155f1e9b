import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { OFFLINE_COPY } from '#config/offline-copy.ts';
import { readSettings } from '../../build/settings.ts';
import { createDrawer, createWorker } from '../../build/worker/worker.ts';
import { writeWorkerSite } from '../../build/worker/write-site.ts';
import { scratchFolder } from '../support/template.ts';

const root = scratchFolder();
const [buildFolder, folder] = [join(root, 'build'), join(root, 'site')];
mkdirSync(buildFolder);
writeFileSync(join(buildFolder, 'index.html'), readFileSync('index.html'));
afterAll(() => rmSync(root, { recursive: true }));

const siteAt = (address) =>
  readSettings({
    VITE_SUPABASE_URL: 'https://project.example',
    VITE_SUPABASE_PUBLISHABLE_KEY: 'key',
    TOOLATLAS_SITE_URL: address,
  }).site;
const configFor = (address) =>
  JSON.parse(readFileSync(writeWorkerSite({ folder, buildFolder, site: siteAt(address), name: 'tools' })));

test("only an address of the owner's own becomes a custom domain", () => {
  expect(configFor('https://tools.example.com')).toMatchObject({
    workers_dev: false,
    routes: [{ pattern: 'tools.example.com', custom_domain: true }],
  });
  for (const address of ['https://tools.me.workers.dev', 'http://127.0.0.1:8787', 'http://localhost:8787']) {
    const { workers_dev, routes } = configFor(address);
    expect([workers_dev, routes]).toEqual([true, undefined]);
  }
  expect(readdirSync(join(folder, 'files'))).toEqual(['_headers']);
});

// e2e/worker.spec.ts runs the real cache, whose clock a test cannot move.
test('pages are kept for a minute and the copy for a day, or ten minutes if a browser finds it outdated', async () => {
  const kept = new Map();
  let reads = 0;
  vi.useFakeTimers({ toFake: ['Date'] });
  vi.stubGlobal('fetch', async (address) => Response.json(address.endsWith('/get_site') ? {} : ++reads));
  vi.stubGlobal('caches', {
    open: async () => ({
      match: async (key) => kept.get(key)?.clone(),
      put: async (key, reply) => kept.set(key, reply),
    }),
  });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const deploy = (version) => {
    const worker = createWorker({ site: siteAt('https://tools.example'), shell: '', headers: {}, version });
    return async (path, headers) => (await worker.request(path, { headers }, {}, { waitUntil() {} })).text();
  };
  const get = deploy('first');
  const outdated = { [OFFLINE_COPY.outdatedHeader]: '1' };

  await get('/about');
  expect([await get(OFFLINE_COPY.path), await get(OFFLINE_COPY.path, outdated)]).toEqual(['1', '1']);
  expect([...kept.values()].map(({ headers }) => headers.get('cache-control'))).toEqual([
    'max-age=60',
    'max-age=86400',
  ]);
  expect([...kept.values()].some(({ headers }) => headers.has('server-timing'))).toBe(false);

  vi.advanceTimersByTime(601_000);
  expect(await get(OFFLINE_COPY.path)).toBe('1');
  expect([await get(OFFLINE_COPY.path, outdated), await get(OFFLINE_COPY.path)]).toEqual(['2', '2']);
  expect(await deploy('second')(OFFLINE_COPY.path)).toBe('3');
});

test('when the drawer refuses, fails, hangs or is of another deploy, a page still has its tags', async () => {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', async () => Response.json({}));
  vi.stubGlobal('caches', { open: async () => ({ match: async () => {}, put() {} }) });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const shell = readFileSync('index.html', 'utf8');
  const settings = { site: siteAt('https://tools.example'), shell, headers: {}, version: 'this' };
  const drawerOf = (version) => (url, init) => {
    const Drawer = createDrawer({ ...settings, version }, () => ({
      html: 'Drawn',
      address: '/about',
      replies: [],
    }));
    return new Drawer().fetch(new Request(url, init));
  };
  async function pageBy(fetch, path = '/about') {
    const DRAWER = { idFromName() {}, get: () => ({ fetch }) };
    const reply = createWorker(settings).request(path, {}, { DRAWER }, { waitUntil() {} });
    await vi.advanceTimersByTimeAsync(5000);
    const html = await (await reply).text();
    return [/<title>(.*?)</.exec(html)[1], /<div id="root">(.*?)</.exec(html)[1]];
  }

  expect(await pageBy(drawerOf('this'))).toEqual(['About | ToolAtlas', 'Drawn']);
  for (const fault of [
    drawerOf('last'),
    () => Promise.reject(new Error('Over quota')),
    () => new Promise(() => {}),
  ])
    expect(await pageBy(fault)).toEqual(['About | ToolAtlas', '']);

  const drawer = vi.fn();
  for (const path of ['/admin', '/search', '/no/such/page']) await pageBy(drawer, path);
  expect(drawer).not.toHaveBeenCalled();
});
