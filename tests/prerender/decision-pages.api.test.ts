import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { JSDOM } from 'jsdom';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { toolPath } from '#domain/tool-path.ts';
import { withSiteConfig } from '../../build/html.ts';
import { openCatalogue } from '../../build/prerender/catalogue.ts';
import { pageRoutes } from '../../build/prerender/page-routes.ts';
import { writePages } from '../../build/prerender/write-pages.ts';
import { adminClient } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';
import { drawer } from '../support/drawer.ts';
import { scratchFolder } from '../support/template.ts';

const SHELL = readFileSync('index.html', 'utf8');
const site = {
  name: 'ToolAtlas',
  siteUrl: 'https://tools.example',
  supabaseUrl: 'https://backend.example',
  logoTemplate: '',
};
const monthly = (starting_price) => ({ starting_price, price_currency: 'EUR', price_period: 'month' });
let kit, catalogue, routes, heron, lark, swift, bare, lone;

beforeAll(async () => {
  kit = await startBackend();
  catalogue = openCatalogue({ ...site, publishableKey: kit.backend.keys.publishableKey }, kit.fetch);
  routes = pageRoutes({ site, catalogue, shell: () => SHELL, drawer });
  const { id: category_id } = await kit.addCategory('Audio');
  const add = (name, fields) =>
    kit.addTool({
      name,
      category_id,
      description: 'Transcribes interviews.',
      tags: ['Speech to text', '../up'],
      ...fields,
    });
  heron = await add('Heron', {
    ...monthly(20),
    free_plan: true,
    image: '/storage/v1/object/public/pictures/a.webp',
    sources: { starting_price: { url: 'https://heron.example/plans', quote: '' } },
  });
  lark = await add('云雀', { ...monthly(5), logo: 'https://lark.example/logo.png' });
  swift = await add('Swift', { logo: '/logos/swift.svg' });
  bare = await add('Bare', { description: '', tags: ['rare'] });
  lone = await kit.addTool({ name: 'Lone', description: 'Plans gardens.', category_id: null });
  for (const [p_title, tools, p_is_published] of [
    ['Best for <radio>', [swift, heron, lark], true],
    ['Thin', [lone], true],
    ['Unready', [swift, heron, lark], false],
  ]) {
    const p_picks = tools.map(({ id, name }) => ({ tool_id: id, note: `<b>Why</b> ${name}` }));
    await ok(
      kit.service.rpc('admin_save_collection', {
        p_title,
        p_introduction: 'For reporters.',
        p_picks,
        p_is_published,
      }),
    );
  }
});
afterAll(() => kit.stop());

const text = async (path) => (await routes.request(path)).text();
async function open(path) {
  const page = new JSDOM(await text(path)).window.document;
  return {
    title: page.title,
    words: page.querySelector('main').textContent,
    links: [...page.querySelectorAll('main a')].map((link) => link.getAttribute('href')),
    canonical: page.querySelector('[rel=canonical]').href.replace(site.siteUrl, ''),
    meta: (name) =>
      [...page.querySelectorAll(`[name="${name}"], [property="${name}"]`)].map((tag) => tag.content).join(),
    data: JSON.parse(page.querySelector('[type="application/ld+json"]').textContent)['@graph'][0],
  };
}

test('a tool has its sourced price, its offers, and links onwards', async () => {
  const page = await open(`/tool/${heron.id}-older-name`);
  expect(page.canonical).toBe(`/tool/${heron.id}-heron`);
  expect(page.words).toMatch(/€20\/month.*Entered by the editor on \w+ \d+, \d+, from heron\.example\/plans/);
  expect(page.links).toEqual(
    expect.arrayContaining([
      toolPath(lark),
      `/tool/${heron.id}/alternatives`,
      '/tag/speech-to-text',
      '/category/audio',
    ]),
  );
  expect(page.data).toMatchObject({
    applicationCategory: 'MultimediaApplication',
    offers: [{ price: 0 }, { price: 20, priceCurrency: 'EUR' }],
  });
  expect((await open(toolPath(swift))).data).not.toHaveProperty('offers');
});

test("a shared link shows the tool's picture, else its raster logo, else the site's", async () => {
  const pages = await Promise.all([heron, lark, swift].map((tool) => open(toolPath(tool))));
  expect(pages.map(({ meta }) => [meta('og:image'), meta('twitter:card')])).toEqual([
    [site.supabaseUrl + heron.image, 'summary_large_image'],
    [lark.logo, 'summary'],
    [`${site.siteUrl}/preview.png`, 'summary_large_image'],
  ]);
});

test('alternatives say how they differ, and lead to a comparison that has one address', async () => {
  const pair = `/compare?tools=${heron.id},${lark.id}`;
  const alternatives = await open(`/tool/${lark.id}/alternatives`);
  expect(alternatives.words).toContain('Costs €15/month more');
  expect(alternatives.links).toContain(`/compare?tools=${lark.id},${heron.id}`);
  expect(await open(`/compare?tools=${lark.id},${heron.id}&show=differences`)).toMatchObject({
    title: '云雀 vs Heron | ToolAtlas',
    canonical: pair,
    words: expect.stringContaining('€5/month'),
  });
});

test('a collection has its notes and its ranked list, and the index and llms.txt lead to it', async () => {
  const { title, words, links, data, meta } = await open('/best/for-radio');
  expect([title, meta('description')]).toEqual(['Best for <radio> | ToolAtlas', 'For reporters.']);
  expect(words).toMatch(/2Heron.*<b>Why<\/b> Heron.*€20\/month/);
  expect([...new Set(links.filter((link) => /^\/tool\/[^/#]+$/.test(link)))]).toEqual(
    [swift, heron, lark].map(toolPath),
  );
  expect(data.mainEntity).toMatchObject({
    '@type': 'ItemList',
    itemListElement: [swift, heron, lark].map(({ name }, index) => ({ name, position: index + 1 })),
  });
  expect((await open('/all-tools/1')).links.filter((link) => link.startsWith('/best/'))).toEqual([
    '/best/thin',
    '/best/for-radio',
  ]);
  expect(await text('/llms.txt')).toMatch(
    /https:\/\/backend\.example\/functions\/v1\/mcp .*\/best\/for-radio/s,
  );
  expect((await routes.request('/best/unready')).status).toBe(404);
});

test('the sitemap has only pages that may be indexed, and thin ones may not', async () => {
  const listed = [...(await text('/sitemap.xml')).matchAll(/<loc>https:\/\/tools\.example(.*?)</g)].map(
    (match) => match[1],
  );
  expect(listed).toEqual(
    expect.arrayContaining([
      toolPath(lone),
      `/tool/${heron.id}/alternatives`,
      '/tag/speech-to-text',
      '/best/for-radio',
    ]),
  );
  for (const path of listed) {
    const { canonical, meta } = await open(path);
    expect([canonical, meta('robots')]).toEqual([path, '']);
  }
  for (const path of [
    toolPath(bare),
    `/tool/${bare.id}/alternatives`,
    `/tool/${lone.id}/alternatives`,
    '/tag/rare',
    '/best/thin',
    `/compare?tools=${heron.id},${bare.id}`,
  ])
    expect([path, (await open(path)).meta('robots')]).toEqual([path, 'noindex']);
});

test('a static build writes the same pages, and no tag names a file outside its folder', async () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const config = { ...site, saved: await catalogue.site() };
  writeFileSync(join(folder, 'index.html'), withSiteConfig(SHELL, config));
  expect(await writePages(folder, config, catalogue, await drawer(), 100)).toEqual({
    written: 5,
    listed: 5,
    isWhole: true,
  });
  for (const path of [
    `/tool/${lark.id}-云雀`,
    `/tool/${lark.id}`,
    `/tool/${heron.id}/alternatives`,
    '/tag/speech-to-text',
    '/best/for-radio',
  ])
    expect(readFileSync(join(folder, `${path}.html`), 'utf8')).toBe(await text(path));
  expect(existsSync(join(folder, 'up.html'))).toBe(false);
});

test('no cache may keep what was made without the settings, and a page that cannot be drawn keeps its tags', async () => {
  const faulty = {
    ...catalogue,
    site: () => Promise.reject(new Error('Down')),
    tool: async (id) => ({ ...(await catalogue.tool(id)), pros: [{ not: 'text' }] }),
  };
  const { request } = pageRoutes({ site, catalogue: faulty, shell: () => SHELL, drawer });
  for (const path of ['/', '/about', '/feed.xml', '/llms.txt', '/favicon.svg'])
    expect([path, (await request(path)).headers.get('cache-control')]).toEqual([path, 'no-store']);
  const html = await (await request(toolPath(heron))).text();
  expect([html.includes('<title>Heron'), html.includes('<html data-drawn')]).toEqual([true, false]);
});

test("a merged duplicate's addresses move to the tool that stayed", async () => {
  const admin = await adminClient(kit);
  const { error } = await admin.rpc('admin_merge_tools', { p_ids: [swift.id], p_into_ids: [lark.id] });
  expect(error).toBeNull();
  const replies = await Promise.all(
    [toolPath(swift), `/tool/${swift.id}/alternatives`].map((path) => routes.request(path)),
  );
  expect(replies.map(({ status, headers }) => [status, headers.get('location')])).toEqual([
    [301, toolPath(lark)],
    [301, `/tool/${lark.id}/alternatives`],
  ]);
});
