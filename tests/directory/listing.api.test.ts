import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';

/** Past the 1,000 rows at which the API cuts a reply off. */
const SIZE = 1040;
const IN_CATEGORY = 41;
const SORT_KEYS = {
  most_rated: (tool) => [tool.rating_count],
  highest_rated: (tool) => [Number(tool.rating_count >= 5), tool.average_rating, tool.rating_count],
  most_popular: (tool) => [tool.views + tool.click_count + tool.bookmark_count],
  most_visited: (tool) => [tool.views],
  newest: (tool) => [Date.parse(tool.created_at)],
};

let api;
let category;
const list = (args = {}) => ok(api.anon.rpc('list_tools', args));
const ids = (tools) => tools.map((tool) => tool.id);

async function allPages(args) {
  const pages = [];
  for (;;) {
    const { tools, page_count } = await list({ ...args, p_page: pages.length + 1 });
    if (tools.length === 0) {
      expect(pages).toHaveLength(page_count);
      return pages;
    }
    expect(tools.length).toBeLessThanOrEqual(20);
    expect(new Set(ids(tools)).size).toBe(tools.length);
    pages.push(tools);
  }
}

function sorted(tools, sort) {
  const key = (tool) => [...SORT_KEYS[sort](tool), Number(tool.featured), -tool.id];
  return tools.toSorted((a, b) =>
    key(b)
      .map((value, index) => value - key(a)[index])
      .find(Boolean),
  );
}

beforeAll(async () => {
  api = await startBackend();
  category = await api.addCategory('Gadgets');
  await api.backend.database.exec(`
    insert into tools (name, url, category_id, featured, views, click_count, bookmark_count, rating, created_at)
    select 'Bulk ' || n, 'https://bulk-' || n || '.example/', case when n % 25 = 0 then ${category.id} end,
      n % 97 = 0, n * 7 % 40, n % 5, n % 3, case when n % 4 = 0 then 1 + n % 41 / 10.0 end,
      date_trunc('day', now()) - (40 + n % 300) * interval '1 day'
    from generate_series(1, ${SIZE}) n;
    insert into tool_reviews (tool_id, rating) select id, 1 + (id + n) % 5 from tools, generate_series(1, id % 7) n;
    analyze`);
});
afterAll(() => api.stop());

test.each(Object.keys(SORT_KEYS))('paging by %s reaches each of 1,040 tools once, in order', async (sort) => {
  const tools = (await allPages({ p_sort: sort })).flat();
  expect(new Set(ids(tools)).size).toBe(SIZE);
  expect(ids(tools)).toEqual(ids(sorted(tools, sort)));
});

test('every argument is optional, and a tool with no category is Uncategorized', async () => {
  const reply = await list();
  expect(reply).toEqual(await list({ p_search: ' ', p_category_id: 0, p_sort: 'most_rated', p_page: 1 }));
  expect(reply).toMatchObject({ total: SIZE, page_count: 52 });
  expect(reply.tools[0]).toMatchObject({ category: 'Uncategorized', category_id: null });
  expect((await list({ p_page: 2 ** 31 - 1 })).tools).toEqual([]);
});

test.each([
  { p_sort: 'name; drop table tools' },
  { p_page: 0 },
  { p_search: 'x'.repeat(201) },
  { p_ids: Array(1001).fill(1) },
])('bad arguments are refused: %#', async (args) => {
  const { status, error } = await api.anon.rpc('list_tools', args);
  expect([status, error.code]).toEqual([422, 'PT422']);
});

describe('sponsors', () => {
  const sponsors = [50, 100, 777];
  beforeAll(async () => {
    await api.sql('update tools set sponsored = true where id in (50, 100, 777, 150)');
    await api.sql('update tools set sponsor_ends_on = current_date - 1 where id = 150');
    return () => api.sql('update tools set sponsored = false where sponsored');
  });

  test('one leads each unfiltered page in turn, and the others stand unmarked where their figures put them', async () => {
    const pages = await allPages({ p_sort: 'most_visited' });
    const first = sponsors.indexOf(pages[0][0].id);
    for (const [index, page] of pages.entries()) {
      expect(ids(page.filter((tool) => tool.sponsored))).toEqual([sponsors[(first + index) % 3]]);
      expect(page[0].sponsored).toBe(true);
    }
    const unmarked = pages.flat().filter((tool) => !tool.sponsored);
    expect(ids(unmarked)).toEqual(ids(sorted(unmarked, 'most_visited')));
    expect(new Set(ids(pages.flat())).size).toBe(SIZE);
  });

  test('matching ones come first in a category, labelled', async () => {
    const tools = (await allPages({ p_category_id: category.id })).flat();
    expect(new Set(ids(tools)).size).toBe(IN_CATEGORY);
    expect(tools).toHaveLength(IN_CATEGORY);
    expect(new Set(ids(tools.slice(0, 2)))).toEqual(new Set([50, 100]));
    expect(tools.map((tool) => tool.sponsored)).toEqual([true, true, ...Array(IN_CATEGORY - 2).fill(false)]);
  });

  test("a visitor's own list neither marks nor lifts them", async () => {
    const { tools, total } = await list({ p_ids: [50, 3, 999_999] });
    expect([total, ...tools.map((tool) => [tool.id, tool.sponsored])]).toEqual([2, [3, false], [50, false]]);
    expect(await list({ p_ids: [] })).toMatchObject({ total: 0, tools: [] });
  });
});

test('search text is text', async () => {
  const marks = ['%', '_', "'", '"', ',', '(', '[a-z]', '\\', '.*', '{}'];
  const tools = await api.addTools(
    marks.map((mark, index) => ({ name: `Marked ${index}`, description: `has ${mark} inside` })),
  );
  for (const [index, mark] of marks.entries()) {
    const found = await list({ p_search: mark });
    expect(ids(found.tools), mark).toEqual([tools[index].id]);
  }
  await ok(api.service.from('tools').delete().in('id', ids(tools)));
});

test('totals follow inserts, moves, hiding and deletes', async () => {
  const other = await api.addCategory('Ünï & Co');
  const totals = async () => {
    const { tool_count, categories } = await ok(api.anon.rpc('get_overview'));
    return [tool_count - SIZE, ...categories.map((each) => each.tool_count)];
  };
  expect(other.slug).toBe('uni-co');

  const [tool] = await api.addTools([
    { category_id: other.id },
    { category_id: other.id, url: 'https://free-malware.example/' },
    { category_id: other.id, url: 'https://:80/' },
  ]);
  expect(await totals()).toEqual([1, IN_CATEGORY, 1]);
  await api.sql('update tools set category_id = $1 where id = $2', [category.id, tool.id]);
  expect(await totals()).toEqual([1, IN_CATEGORY + 1, 0]);
  await api.sql('update tools set discontinued_at = now() where id = $1', [tool.id]);
  expect(await totals()).toEqual([0, IN_CATEGORY, 0]);
  await api.sql(`delete from tools where name like 'tool-%'`);
  expect(await totals()).toEqual([0, IN_CATEGORY, 0]);
});

test('trending ranks new https tools by score, and fills up with the most active', async () => {
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
  // Scores: 0.3 * 100 / ln 6 = 16.7, 0.3 * 50 / ln 2 = 21.6, and 10 * 5 / ln 21 = 16.4.
  const [older, newer, rated] = await api.addTools([
    { views: 100, created_at: daysAgo(5) },
    { views: 50, created_at: daysAgo(0) },
    { rating: 5, created_at: daysAgo(20) },
    { views: 9000, url: 'http://plain.example/' },
  ]);
  await api.sql(
    'insert into tool_daily_stats values (current_date, 7, 5, 0), (current_date - 2, 8, 9, 0), (current_date - 12, 9, 99, 0)',
  );
  const trending = async (period) => ids(await ok(api.anon.rpc('get_trending', { p_period: period })));

  expect(await trending('week')).toEqual([newer.id, older.id, 8, 7]);
  expect(await trending('month')).toEqual([newer.id, older.id, rated.id, 9, 8, 7]);
  expect((await api.anon.rpc('get_trending', { p_period: 'year' })).error.code).toBe('PT422');
});

test.each([
  'meetings, notes',
  '"meeting notes"',
  'notes (meetings)',
  "minutely's",
  'https://minutely.com/app?ref=x',
])('%s, which no tool says, is read without its punctuation', async (p_search) => {
  const { id } = await api.addTool({ name: 'Minutely', description: 'Takes meeting notes.' });
  const found = await list({ p_search });
  await api.sql('delete from tools where id = $1', [id]);
  expect([found.corrected, ids(found.tools)]).toEqual([undefined, [id]]);
});

test('a lapsed sponsorship runs again when switched on, but not for a discontinued tool', async () => {
  const { id } = await api.addTool({ sponsor_ends_on: '2020-01-01' });
  const isLabelled = async () => (await ok(api.anon.rpc('get_tool', { p_tool_id: id }))).sponsored;
  await ok(api.service.rpc('admin_update_tools', { p_ids: [id], p_sponsored: true }));
  expect(await isLabelled()).toBe(true);
  await api.sql('update tools set discontinued_at = now() where id = $1', [id]);
  expect(await isLabelled()).toBe(false);
});
