import { readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { DEFAULT_THEME } from '#config/theme.ts';
import { PICTURE_FOLDER } from '#domain/pictures.ts';
import { openCatalogue } from '../../build/prerender/catalogue.ts';
import { pageRoutes } from '../../build/prerender/page-routes.ts';
import { adminClient, postFunction } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';
import { drawer } from '../support/drawer.ts';

const GIVEN = {
  name: 'From the environment',
  siteUrl: 'https://law.example',
  supabaseUrl: 'https://backend.example',
};
const upload = (digit) => `${PICTURE_FOLDER}${String(digit).repeat(32)}.png`;
let kit, admin, routes, isDown;

const save = (p_settings) => admin.rpc('admin_save_site', { p_settings });
const saveText = (p_body, p_replaces) =>
  admin.rpc('admin_save_site_text', { p_name: 'terms', p_body, p_replaces });
const textAt = async (path) => (await routes.request(path)).text();

beforeAll(async () => {
  kit = await startBackend();
  admin = await adminClient(kit);
  const catalogue = openCatalogue(
    { ...GIVEN, publishableKey: kit.backend.keys.publishableKey },
    (address, init) => (isDown ? Promise.reject(new Error('Down')) : kit.fetch(address, init)),
  );
  routes = pageRoutes({
    site: GIVEN,
    catalogue,
    shell: () => readFileSync('index.html', 'utf8'),
    drawer,
  });
});
beforeEach(async () => {
  isDown = false;
  await kit.sql('delete from site_settings');
});
afterAll(() => kit.stop());

describe('the settings', () => {
  test('come with the overview, change one by one, and go back to the environment', async () => {
    await ok(save({ name: 'Counsel', tagline: '' }));
    await ok(save({ links: [{ label: '', url: 'https://social.example/counsel' }] }));
    expect((await ok(kit.anon.rpc('get_overview'))).site).toEqual({
      name: 'Counsel',
      tagline: '',
      links: [{ label: '', url: 'https://social.example/counsel' }],
    });
    expect(await textAt('/admin')).toContain('<title>Counsel</title>');
    await ok(save({ name: null }));
    expect(await textAt('/admin')).toContain('<title>From the environment</title>');
    const [entry] = await kit.sql('select items from audit_log order by id desc limit 1');
    expect(entry.items[0].changes).toEqual({ name: ['Counsel', null] });
  });

  test.each([
    ['name', ' '],
    ['name', 'Two\nlines'],
    ['name', 'x'.repeat(61)],
    ['name', 5],
    ['contact_email', 'a@b.example?bcc=c@d.example'],
    ['links', [{ label: 'Us', url: 'javascript:alert(1)' }]],
    ['links', [{ url: 'https://a.example' }]],
    ['links', ['https://a.example']],
    ['links', 'https://a.example'],
    ['logo', 'https://a.example/logo.png'],
    ['mark', 'data:image/svg+xml;base64,AAAA'],
    ['colour', 'red'],
  ])('refuse %s = %j, in the RPC and in the table', async (name, value) => {
    expect((await save({ tagline: 'Kept out too', [name]: value })).status).toBe(422);
    const insert = kit.sql('insert into site_settings values ($1, $2::text::jsonb)', [
      name,
      JSON.stringify(value),
    ]);
    await expect(insert).rejects.toMatchObject({ code: '23514' });
    expect(await kit.sql('select * from site_settings')).toHaveLength(0);
  });

  test('keep their pictures from housekeeping, and drop those of a replaced logo', async () => {
    await ok(save({ logo: upload(1), icon_192: upload(2) }));
    expect(await kit.sql('select private.pictures_in_use()')).toHaveLength(2);
    expect((await ok(save({ logo: upload(3) }))).site).toEqual({ logo: upload(3) });
  });
});

test('a text has the date of its last change, and is not replaced unseen', async () => {
  const first = await ok(saveText('Be kind.', ''));
  expect(await ok(saveText('Be kind.', ''))).toEqual(first);
  expect((await saveText('Be brief.', '')).status).toBe(409);
  expect((await saveText('x'.repeat(30_001))).status).toBe(422);
  expect(await ok(kit.anon.rpc('get_site_text', { p_name: 'terms' }))).toEqual(first);

  const reset = await ok(saveText(null, first.updated_at));
  expect(reset.updated_at > first.updated_at).toBe(true);
  expect((await ok(kit.anon.rpc('get_site'))).texts).toEqual({
    terms: { is_edited: false, updated_at: reset.updated_at },
  });
});

test("no page, icon or feed keeps the default's name, subject or colours", async () => {
  const name = '<Counsel> & "Co" $&';
  const category = await kit.addCategory('Contracts');
  await kit.addTool({ name: 'Docket', description: 'Files.', tags: ['law'], category_id: category.id });
  await ok(
    save({
      name,
      subject: 'legal',
      icon_192: upload(1),
      icon_512: upload(2),
      icon_square: upload(3),
      share_card: upload(4),
    }),
  );
  const untagged = {
    name: 'Brief',
    url: 'brief.example.com',
    description: 'Drafts.',
    category_id: category.id,
  };
  const { body: tool } = await postFunction(
    kit,
    'save-tool',
    { tool: untagged },
    { headers: { apikey: kit.backend.keys.secretKey } },
  );
  expect(await kit.sql('select tags from tools where id = $1', [tool.id])).toEqual([{ tags: [] }]);
  const theme = {
    primary_gradient: 'linear-gradient(90deg, #14532d, #166534)',
    secondary_text_color: '#14532d',
    secondary_text_color_hover: '#166534',
    color_scheme: 'light',
  };
  await ok(
    admin.from('app_theme').upsert(Object.entries(theme).map(([key, value]) => ({ name: key, value }))),
  );

  const ours = new RegExp(
    [
      'ToolAtlas(?!-config)',
      '\\bAI\\b',
      '#090a18',
      '/icons/',
      'preview.png',
      ...JSON.stringify(DEFAULT_THEME).match(/#\w+/g),
    ].join('|'),
    'i',
  );
  const pages = [
    '/',
    '/app.html',
    '/nowhere',
    '/all-tools/1',
    '/category/contracts',
    '/tag/law',
    `/tool/${tool.id}`,
  ];
  const files = ['/favicon.svg', '/manifest.webmanifest', '/feed.xml', '/llms.txt'];
  for (const path of [...pages, ...Object.values(STATIC_PAGES).map((page) => page.path), ...files])
    expect(ours.exec(await textAt(path))?.[0], path).toBeUndefined();

  const { document } = new JSDOM(await textAt('/')).window;
  expect(document.title).toBe(`Find the right legal tool | ${name}`);
  expect(document.documentElement.dataset.scheme).toBe('light');
  expect(document.querySelector('[property="og:image"]').content).toBe(GIVEN.supabaseUrl + upload(4));
  expect(JSON.parse(await textAt('/manifest.webmanifest'))).toMatchObject({ name, theme_color: '#f8f8f9' });

  isDown = true;
  expect(new JSDOM(await textAt('/')).window.document.title).toBe(name);
});
