import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { adminClient } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';

let site;
beforeAll(async () => {
  site = await startBackend();
});
afterAll(() => site.stop());
beforeEach(() => site.sql('delete from tools'));

const list = (args) => ok(site.anon.rpc('list_tools', args));
const listNames = async (args) => (await list(args)).tools.map((tool) => tool.name);
const search = (p_search, args = {}) => listNames({ p_search, ...args });
const codeOf = async (call) => (await call).error?.code;

test('symbols find what they say and nothing more', async () => {
  const texts = [
    '100%',
    'c++',
    'a_b',
    'red,blue',
    '"quoted"',
    "o'neil",
    '[beta]',
    '(new)',
    'c:\\temp',
    '.net',
  ];
  await site.addTools([
    ...texts.map((text, index) => ({ name: `Sample ${index}`, description: `Says ${text} here` })),
    { name: 'Decoy', description: '100 c a b axb red blue quoted o neil beta new temp net' },
  ]);
  for (const [index, text] of texts.entries()) expect(await search(text), text).toEqual([`Sample ${index}`]);
  expect(await search('%')).toEqual(['Sample 0']);
  expect(await search('_')).toEqual(['Sample 2']);
  expect(await search('\\')).toEqual(['Sample 8']);
  for (const text of ["' or 1=1 --", 'a:* & !b', '\u0301', '\u{1F600}', '---', 'x'.repeat(200)])
    expect(await search(text), text).toEqual([]);
});

test('accents, word order, stems, features and Chinese all match', async () => {
  await site.addTools([
    { name: 'Café Noir', description: 'Roasts beans', key_features: ['Grinding'], use_cases: ['Breakfasts'] },
    { name: '画师', description: '智能图像快速生成工具' },
  ]);
  for (const text of ['cafe', 'CAFÉ', 'noir cafe', 'cafenoir', 'bean roasting', 'grind', 'breakfast'])
    expect(await search(text), text).toEqual(['Café Noir']);
  for (const text of ['图像', '画', '生成 图像']) expect(await search(text), text).toEqual(['画师']);
});

test('Best Match puts the exact name first, then name, tags and text', async () => {
  await site.addTools([
    { name: 'Featured', key_features: ['Comet'], rating_spread: [0, 0, 0, 0, 9] },
    { name: 'Described', description: 'Follows a comet' },
    { name: 'Tagged', tags: ['comet'] },
    { name: 'Comet Studio', tags: ['comet'], description: 'Comet, comet' },
    { name: 'Comet' },
  ]);
  const order = ['Comet', 'Comet Studio', 'Tagged', 'Described', 'Featured'];
  expect(await search('comet')).toEqual(order);
  expect((await search('comet', { p_sort: 'most_rated' }))[0]).toBe('Featured');
  expect(await list({ p_search: 'comet' })).not.toHaveProperty('corrected');
  expect(await list({ p_search: 'coemt' })).toMatchObject({ corrected: 'comet', total: 5 });
  expect(
    (await ok(site.anon.rpc('suggest_tools', { p_search: 'com' })))
      .slice(0, 2)
      .map((tool) => tool.name)
      .toSorted(),
  ).toEqual(order.slice(0, 2));
  expect(await ok(site.anon.rpc('suggest_tools', { p_search: ' ' }))).toEqual([]);
  expect(await codeOf(site.anon.rpc('suggest_tools', { p_search: 'x'.repeat(201) }))).toBe('PT422');
});

test('names that only start like a word follow the tools that have the word', async () => {
  const named = (start) => ['ra', 'vo', 'zu', 'ki', 'pe', 'xa'].map((end) => ({ name: start + end }));
  await site.addTools([
    ...named('Notion'),
    { name: 'Notion AI' },
    ...named('Logo'),
    ...named('Logo Ma'),
    { name: 'Brandmark', description: 'Draws a logo' },
  ]);
  expect((await search('notion'))[0]).toBe('Notion AI');
  expect((await search('logo')).slice(7).toSorted()).toEqual(
    named('Logo')
      .map(({ name }) => name)
      .toSorted(),
  );
  expect((await search('logor'))[0]).toBe('Logora');
});

test('the index follows edits, renames and removals, but not counters', async () => {
  const category = await site.addCategory('Gardening');
  const { id } = await site.addTool({ name: 'Trowelmate', category_id: category.id });
  const version = () => site.sql('select xmin::text from private.search_documents');
  const before = await version();
  await ok(site.anon.rpc('increment_tool_view', { tool_id_in: id }));
  expect(await version()).toEqual(before);

  await site.sql("update categories set name = 'Farming'");
  expect(await search('farms')).toEqual(['Trowelmate']);
  expect(await search('gardening')).toEqual([]);
  await site.sql('delete from categories');
  expect(await search('farms')).toEqual([]);

  const nothing = { total: 0, page: 1, page_count: 0, tools: [], understood: [] };
  await site.sql('update tools set discontinued_at = now()');
  expect(await list({ p_search: 'trowelmat3' })).toEqual(nothing);
  expect(await list({ p_search: 'trowlemate' })).toEqual(nothing);
  await site.sql("update tools set discontinued_at = null, name = 'Spade'");
  expect(await search('spade')).toEqual(['Spade']);
  await site.sql('delete from tools');
  expect(
    await site.sql('select from private.search_documents union all select from private.search_stems'),
  ).toEqual([]);
});

test('filters combine, leave out unknown facts and refuse bad values', async () => {
  const { id } = await site.addCategory('Kites');
  await site.addTools([
    {
      name: 'Kite A',
      category_id: id,
      pricing_model: 'free',
      open_source: true,
      platforms: ['linux'],
      tags: ['Wind'],
    },
    { name: 'Kite B', pricing_model: 'free', open_source: false, has_api: true, tags: ['wind farm'] },
    { name: 'Kite C', category_id: id },
  ]);
  expect(await listNames({ p_pricing_model: 'free' })).toEqual(['Kite A', 'Kite B']);
  expect(await list({ p_pricing_model: 'free', p_category_id: id })).toMatchObject({
    total: 1,
    tools: [{ name: 'Kite A' }],
  });
  expect(await listNames({ p_open_source: false })).toEqual(['Kite B']);
  expect(await listNames({ p_tag: 'WIND' })).toEqual(['Kite A']);
  expect(await search('kites', { p_has_api: true })).toEqual(['Kite B']);
  expect(await search('kite', { p_platform: 'linux', p_has_api: true })).toEqual([]);
  for (const args of [{ p_pricing_model: 'cheap' }, { p_platform: 'dos' }, { p_tag: 'x'.repeat(51) }]) {
    expect(await codeOf(site.anon.rpc('list_tools', args))).toBe('PT422');
  }
});

test('a capped search says so, and still leads with the true first of each sort', async ({
  onTestFinished,
}) => {
  const limit = (most, upTo) =>
    site.sql(
      "update private.settings set value = case name when 'search_limit' then $1 else $2 end where name like 'search\\_%'",
      [most, upTo],
    );
  onTestFinished(() => limit('1000', '5000'));
  await site.addTools([
    ...Array.from({ length: 150 }, (_, views) => ({
      name: `Item ${views}`,
      description: 'Counts otters',
      views,
    })),
    { name: 'Otter' },
  ]);
  expect(await list({ p_search: 'otter' })).toMatchObject({ total: 151 });

  await limit('60', '0');
  expect(await list({ p_search: 'otter' })).toMatchObject({ total: 60, page_count: 3, capped: true });
  expect((await search('otter'))[0]).toBe('Otter');
  expect((await search('otter', { p_sort: 'most_visited' }))[0]).toBe('Item 149');
  expect((await search('tt', { p_sort: 'most_visited', p_page: 3 }))[0]).toBe('Item 109');
});

test('searches are counted without personal data, within limits, for the admin alone', async () => {
  await site.addTool({ name: 'Comet' });
  const record = (p_search) => ok(site.anon.rpc('record_search', { p_search }));
  await site.sql("insert into search_daily_stats values (current_date - 100, 'old', 9, true)");
  for (const text of ['Comet', ' comet ', 'xyzzy', 'me@example.com', '+1 (555) 010-9999']) await record(text);
  expect(await site.sql('select term from search_daily_stats order by term')).toEqual([
    { term: 'comet' },
    { term: 'xyzzy' },
  ]);

  const admin = await adminClient(site);
  const nothing = { term: 'xyzzy', searches: 1 };
  expect(await ok(admin.rpc('admin_searches'))).toEqual({
    days: 30,
    top: [{ term: 'comet', searches: 2 }, nothing],
    found_nothing: [nothing],
  });
  const user = await site.signUp();
  for (const client of [site.anon, user]) {
    expect(await codeOf(client.rpc('admin_searches'))).toBe('42501');
    expect(await codeOf(client.from('search_daily_stats').select())).toBe('42501');
    expect(await codeOf(client.from('search_synonyms').insert({ phrases: ['a', 'b'] }))).toBe('42501');
  }

  await site.sql("update private.rate_limits set overall = 2 where action = 'search_term'");
  expect(await record('one more')).toEqual({ ok: true, counted: false });
  expect(await record('comet')).toEqual({ ok: true, counted: true });

  await site.sql(
    "update private.rate_limits set per_address = 1, period = '1000 days' where action = 'search'",
  );
  await record('comet');
  expect(await record('comet')).toEqual({ ok: false, code: 'rate_limited' });
});
