import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get as httpGet } from 'node:http';
import { join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { JSDOM } from 'jsdom';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { isGeneratedPage, isGeneratedText } from '#domain/site-files.ts';
import { toolPath } from '#domain/tool-path.ts';
import { openCatalogue } from '../../build/prerender/catalogue.ts';
import { sitePages } from '../../build/prerender/site-pages.ts';
import { readSettings } from '../../build/settings.ts';
import { siteFilesPlugin } from '../../build/site-files-plugin.ts';
import { ensureBuild } from '../../cli/serve/ensure-build.ts';
import { startTestSite } from '../../e2e/support/site.ts';
import { sha256 } from '../../supabase/functions/_shared/server/site-files/describe-file.ts';
import { PACKAGE_FOLDER } from '../../supabase/local/folders.ts';
import { spawnNode } from '../support/command.ts';
import { scratchFolder } from '../support/template.ts';

const PUBLIC = 'https://tools.example';
const HOSTILE = `</title></script><img src=x onerror=alert(1)> "$&' ]]> [a](javascript:b) &amp;`;
/** Less optimising and less garbage collection, which a single build does not repay. */
const ONE_BUILD_FLAGS = ['--no-opt', '--min-semi-space-size=64', '--max-semi-space-size=64'];
const root = scratchFolder();
let site;
let tool;
let hostile;

beforeAll(async () => {
  site = await startTestSite({
    seed: 'empty',
    env: { TOOLATLAS_SITE_URL: PUBLIC },
  });
  await site.sql(
    `insert into tools (name, url, description) select 'Bulk ' || n, 'https://bulk-' || n || '.example/', case when n > 2 then 'One of many.' else '' end from generate_series(1, 2500) n`,
  );
  const writing = await site.addCategory('Writing');
  const odd = await site.addCategory('<i>Odd</i> & "co"', { slug: `写作"&<i>` });
  tool = await site.addTool({
    name: 'Quill',
    description: 'Drafts letters.',
    category_id: writing.id,
    rating: 4.5,
  });
  hostile = await site.addTool({
    name: HOSTILE,
    description: `${HOSTILE}\n## Orders\u000b`,
    category_id: odd.id,
    tags: ['"><i>'],
    key_features: [HOSTILE],
    company: HOSTILE,
  });
});
afterAll(async () => {
  await site.stop();
  rmSync(root, { recursive: true });
});

const get = (path) => fetch(site.url + path);
const text = async (path) => (await get(path)).text();
const parse = (source, contentType = 'text/html') =>
  new JSDOM(source.replace(/<style>[^]*?<\/style>/, ''), { contentType }).window.document;
const all = (source, pattern) => [...source.matchAll(pattern)].map((match) => match[1]);
const locations = (xml) => all(xml, /<loc>(.*?)<\/loc>/g);
const graph = (page) => JSON.parse(page.querySelector('[type="application/ld+json"]').textContent)['@graph'];
const meta = (page, name) => page.querySelector(`meta[name="${name}"], meta[property="${name}"]`).content;
const hostedEnv = (env) => ({
  VITE_SUPABASE_URL: site.url,
  VITE_SUPABASE_PUBLISHABLE_KEY: site.backend.keys.publishableKey,
  TOOLATLAS_SITE_URL: PUBLIC,
  ...env,
});

test("a tool's HTML has its tags, its page and only its visitors' ratings", async () => {
  const page = parse(await text(`/tool/${tool.id}`));
  expect(page.title).toBe('Quill: features, pricing and alternatives | ToolAtlas');
  expect(['description', 'og:description', 'twitter:description'].map((name) => meta(page, name))).toEqual(
    Array(3).fill('Drafts letters.'),
  );
  expect(meta(page, 'og:image')).toBe(`${PUBLIC}/preview.png`);
  expect(page.querySelector('h1').textContent).toBe('Quill');
  expect(page.querySelector('a[href="/category/writing"]').textContent).toBe('Writing');
  expect(page.querySelector(`a[href="${tool.url}"]`)).toBeNull();
  expect(graph(page)[0]).toMatchObject({ '@type': 'SoftwareApplication', name: 'Quill' });
  expect(graph(page)[0]).not.toHaveProperty('aggregateRating');

  await site.anon.rpc('rate_tool', { p_tool_id: tool.id, p_browser_id: crypto.randomUUID(), p_rating: 3 });
  const forged = await new Promise((resolve) =>
    httpGet(`${site.url}/tool/${tool.id}`, { headers: { host: 'forged.example' } }, resolve),
  ).then(readText);
  expect(forged).not.toContain('forged.example');
  expect(parse(forged).querySelector('[rel=canonical]').href).toBe(`${PUBLIC}/tool/${tool.id}-quill`);
  expect(graph(parse(forged))[0].aggregateRating).toMatchObject({ ratingValue: 3, ratingCount: 1 });
});

test('plain links lead to all 2,502 tools, the sitemap to those with a description, and nothing names the admin area', async () => {
  const seen = new Set(['/', '/robots.txt', '/llms.txt', '/sitemap.xml']);
  for (const path of seen) {
    if (path.startsWith('/tool/')) continue;
    const response = await get(path);
    const body = await response.text();
    expect([path, response.status]).toEqual([path, 200]);
    expect(body).not.toMatch(/kabu|\/admin/);
    for (const link of all(body, /<a [^>]*?href="(\/[^"#]*)"/g)) seen.add(link.replaceAll('&amp;', '&'));
  }
  expect([...seen].filter((path) => path.startsWith('/tool/'))).toHaveLength(2502);
  expect(await text('/all-tools/2')).toContain('<html data-standalone');

  const listed = locations(await text('/sitemap.xml'));
  expect(new Set(listed.filter((address) => address.startsWith(`${PUBLIC}/tool/`))).size).toBe(2500);
  expect(listed).toEqual(
    expect.arrayContaining([`${PUBLIC}/`, `${PUBLIC}/about`, `${PUBLIC}/category/writing`]),
  );
  expect(await text('/robots.txt')).toContain(`Sitemap: ${PUBLIC}/sitemap.xml`);

  const catalogue = openCatalogue({
    supabaseUrl: site.url,
    publishableKey: site.backend.keys.publishableKey,
  });
  const split = sitePages({ siteUrl: PUBLIC }, catalogue, { sitemap: 1300, tags: 10 });
  const parts = locations(await split.document('/sitemap.xml')).map((address) => new URL(address).pathname);
  expect(parts).toEqual(['/sitemap-1.xml', '/sitemap-2.xml', '/sitemap-3.xml']);
  const inParts = await Promise.all(parts.map(async (path) => locations(await split.document(path))));
  expect(inParts[1]).toHaveLength(1300);
  expect(inParts.flat()).toEqual(listed);
});

test('hostile text stays text in HTML, JSON-LD, the feed and llms.txt', async () => {
  for (const path of [
    `/tool/${hostile.id}`,
    `/tool/${hostile.id}/alternatives`,
    `/compare?tools=${tool.id},${hostile.id}`,
    `/tag/${encodeURIComponent('"><i>')}`,
    `/category/${encodeURIComponent('写作"&<i>')}`,
    '/all-tools/6',
  ]) {
    const page = parse(await text(path));
    expect(page.querySelectorAll('[onerror], i')).toHaveLength(0);
    expect(page.body.textContent).toContain(HOSTILE);
  }
  const page = parse(await text(`/tool/${hostile.id}`));
  expect(meta(page, 'og:title')).toContain(HOSTILE);
  expect(graph(page)[0]).toMatchObject({ name: HOSTILE, featureList: [HOSTILE] });

  const feed = parse(await text('/feed.xml'), 'application/xml');
  expect(feed.querySelector('entry title').textContent).toBe(HOSTILE);
  expect(feed.querySelectorAll('entry')).toHaveLength(50);

  const line = (await text('/llms.txt')).trimEnd().split('\n').at(-1);
  expect(fromMarkdown(line).children[0].children[0].children[0].children).toMatchObject([
    { type: 'link', url: PUBLIC + toolPath(hostile), children: [{ type: 'text', value: HOSTILE }] },
    { type: 'text', value: `: ${HOSTILE} ## Orders` },
  ]);
});

test('what is missing, unlisted, private or unreadable gets the plain app', async () => {
  const closed = await site.addTool({ discontinued_at: new Date().toISOString() });
  async function expectPlainApp(path, status, robots = null) {
    const response = await get(path);
    expect([path, response.status, response.headers.get('x-robots-tag')]).toEqual([path, status, robots]);
    expect(await response.text()).toMatch(/<title>ToolAtlas<\/title>[^]*<body>\s*<div id="root">/);
  }
  for (const path of [
    '/tool/999999',
    '/tool/1e3',
    '/tool/999999/alternatives',
    '/tag/none',
    '/tag/%00',
    `/tag/${'a'.repeat(51)}`,
    '/category/none',
    '/category/%00',
    '/all-tools/7',
    '/no/such/page',
  ])
    await expectPlainApp(path, 404);
  for (const path of [
    '/admin',
    '/kabu',
    '/search?q=quill',
    '/compare',
    `/compare?tools=1,${closed.id}`,
    `/tool/${closed.id}`,
    `/tool/${closed.id}/alternatives`,
  ])
    await expectPlainApp(path, 200, 'noindex, nofollow');
  for (const path of ['/app.html', '/About/']) await expectPlainApp(path, 200);
  expect((await get('/sitemap-1.xml')).status).toBe(404);
  expect((await site.anon.rpc('get_tool_index', { p_limit: 1001 })).error.code).toBe('PT422');

  await site.sql('alter table tools rename to away');
  onTestFinished(() => site.sql('alter table away rename to tools'));
  for (const path of ['/', `/tool/${tool.id}`, '/category/writing']) await expectPlainApp(path, 200);
  for (const path of ['/sitemap.xml', '/offline-copy.json']) expect((await get(path)).status).toBe(503);
});

test.each([
  [{ VITE_SUPABASE_URL: '', VITE_SUPABASE_PUBLISHABLE_KEY: '' }, 'needs VITE_SUPABASE_URL'],
  [{ TOOLATLAS_SITE_URL: '' }, 'Set TOOLATLAS_SITE_URL'],
  [{ VITE_SUPABASE_PUBLISHABLE_KEY: 'wrong' }, 'Cannot make pages'],
])('a build for a hosted backend with %j says why it cannot begin', async (env, message) => {
  const settings = readSettings(hostedEnv(env));
  const plugin = siteFilesPlugin(settings, async () => settings.site);
  plugin.configResolved({ mode: 'hosted' });
  await expect(plugin.buildStart()).rejects.toThrow(message);
});

test('a build for a hosted backend writes the same pages as files, as many as fit', async () => {
  const folder = join(root, 'hosted');
  await site.sql('update tools set views = 9 where id = $1', [hostile.id]);
  // Room for the app and a few dozen pages.
  const mostFiles = readdirSync(await ensureBuild(), { recursive: true }).length + 50;
  const { code, stderr } = await spawnNode(
    [...ONE_BUILD_FLAGS, 'node_modules/vite/bin/vite.js', 'build', '--mode', 'hosted', '--outDir', folder],
    { cwd: PACKAGE_FOLDER, env: hostedEnv({ TOOLATLAS_MAX_FILES: String(mostFiles) }) },
  ).exited;
  expect(code, stderr).toBe(0);

  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const summary = (html) => parse(html).querySelector('#root').outerHTML;
  const written = readdirSync(folder, { recursive: true, withFileTypes: true });
  expect(written.filter((entry) => entry.isFile())).toHaveLength(mostFiles);
  const left = (2502 - readdirSync(join(folder, 'tool')).length).toLocaleString('en-US');
  expect(stderr).toContain(`The ${left} least popular of 2,502 tools got no page`);
  for (const path of [toolPath(hostile), '/category/writing', '/about', '/all-tools/6'])
    expect(summary(read(`${path}.html`))).toBe(summary(await text(path)));
  expect(existsSync(join(folder, 'category', '写作"&<i>.html'))).toBe(true);
  for (const path of ['/sitemap.xml', '/robots.txt', '/feed.xml', '/llms.txt']) {
    // For this build, the backend and so the MCP server are not on the site's own origin.
    expect(read(path).replace(`${site.url}/functions/`, `${PUBLIC}/functions/`)).toBe(await text(path));
    expect(isGeneratedText(path)).toBe(true);
  }
  const copy = JSON.parse(read('offline-copy.json'));
  expect(copy.tool_count).toBe(2502);
  expect(copy.tools.map(({ id }) => id)).toContain(hostile.id);
  expect(isGeneratedText('/offline-copy.json')).toBe(true);
  expect(summary(read('index.html'))).toContain('Quill');
  expect(read('_headers')).toContain(`connect-src 'self' ${site.url};`);
  for (const path of ['app.html', '404.html']) expect(read(path)).not.toMatch(/<html data-drawn|canonical/);

  const { files } = JSON.parse(read('site-files.json'));
  const script = files.find(({ path }) => path.endsWith('.js'));
  expect(script.hash).toBe(sha256(read(script.path)));
  expect(files.map(({ path }) => path).filter((path) => path.endsWith('.html'))).toEqual(['/index.html']);
  expect(Object.values(STATIC_PAGES).filter(({ path }) => !isGeneratedPage(`${path}.html`))).toEqual([]);
}, 240_000);

test('a build that skips the pages still writes the sitemap, or warns that it could not', async () => {
  const outDir = join(root, 'skipped');
  mkdirSync(outDir);
  writeFileSync(join(outDir, 'index.html'), readFileSync('index.html'));
  async function finish(key) {
    const warnings = [];
    const settings = readSettings(
      hostedEnv({ VITE_SUPABASE_PUBLISHABLE_KEY: key, TOOLATLAS_SKIP_PAGES: '1' }),
    );
    const plugin = siteFilesPlugin(settings, async () => settings.site);
    plugin.configResolved({ root, build: { outDir }, logger: { warn: (line) => warnings.push(line) } });
    await plugin.writeBundle.handler();
    return warnings;
  }
  expect(await finish('wrong')).toEqual([expect.stringContaining('cannot be read')]);
  expect(await finish(site.backend.keys.publishableKey)).toEqual([]);
  expect(readFileSync(join(outDir, 'sitemap.xml'), 'utf8')).toContain(`${PUBLIC}${toolPath(hostile)}<`);
  expect(existsSync(join(outDir, 'tool'))).toBe(false);
});

test("a category's HTML has its introduction as text, its children, and the tools filed further in them", async () => {
  const parent = await site.addCategory('Letters', { introduction: HOSTILE });
  const child = await site.addCategory('Postcards');
  await site.sql('insert into private.category_parents values ($1, $2)', [child.id, parent.id]);
  await site.sql(`update tools set other_category_ids = '{${child.id}}' where id = $1`, [tool.id]);

  const page = parse(await text('/category/letters'));
  expect(meta(page, 'description')).toBe(HOSTILE);
  expect(page.body.textContent).toContain(HOSTILE);
  expect(page.querySelector('a[href="/category/postcards"]').textContent).toBe('Postcards 1');
  expect(page.querySelector(`a[href="/tool/${tool.id}-quill"]`)).not.toBeNull();
  expect(await text(`/tool/${tool.id}`)).toContain('href="/category/postcards"');
});
