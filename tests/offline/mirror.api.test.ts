import { afterAll, beforeAll, expect, test } from 'vitest';
import { listMirror } from '#data/offline/list-mirror.ts';
import { SORTS } from '#data/tools/types.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';

let kit, categories, rows, mirror, tree;
const WORDS = ['Paint', 'painter', 'Code 100%', 'Voice_over', 'Café', 'Notes'];
const pick = (list, index) => list[index % list.length];

async function fetchMirror() {
  const { popular_ids } = await ok(kit.anon.rpc('get_mirror_index'));
  return ok(kit.anon.rpc('get_mirror_tools', { p_ids: popular_ids }));
}

beforeAll(async () => {
  kit = await startBackend();
  categories = [await kit.addCategory('Art'), await kit.addCategory('Work'), await kit.addCategory('Notes')];
  await kit.sql(`insert into private.category_parents values (${categories[2].id}, ${categories[1].id})`);
  // Few distinct figures, so that every tie-break is used.
  rows = await kit.addTools(
    Array.from({ length: 67 }, (_, n) => ({
      name: `${pick(WORDS, n)} ${n}`,
      description: `Helps with ${pick(WORDS, n * 5 + 1)}.`,
      tags: [pick(['Audio', 'open paint', 'text', 'video'], n)],
      category_id: pick([categories[0].id, categories[1].id, null], n * 2),
      other_category_ids: pick([[], [categories[2].id], [], [categories[1].id], []], n),
      rating_spread: [n % 2, 0, n % 3, 0, n % 5],
      views: (n * 7) % 11,
      click_count: n % 4,
      bookmark_count: n % 3,
      featured: n % 6 === 0,
      sponsored: n % 13 === 2,
      sponsor_ends_on: n === 15 ? '2020-01-01' : null,
      discontinued_at: n === 9 ? '2024-01-01' : null,
      created_at: `2024-05-01T00:00:00.00000${n % 7}Z`,
      pricing_model: pick(['free', 'paid', null], n),
      open_source: pick([true, false, null, true], n),
      has_api: pick([true, false, null, null, false], n),
      platforms: pick([['web'], ['ios', 'web'], []], n + 1),
    })),
  );
  mirror = await fetchMirror();
  tree = (await ok(kit.anon.rpc('get_overview'))).categories;
});
afterAll(() => kit.stop());

const outline = ({ total, page_count, tools }) => ({
  total,
  page_count,
  tools: tools.map(({ id, sponsored }) => [id, sponsored]),
});
const asInAddress = (args) =>
  Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, name === 'p_ids' ? value : String(value)]),
  );

/** Compares every page, and the one after the last. */
async function expectSameListing(filter, tools = mirror) {
  for (let p_page = 1, last = 1; p_page <= last + 1; p_page++) {
    const args = { ...filter, p_page };
    const server = await ok(kit.anon.rpc('list_tools', args));
    expect(server.total).toBeGreaterThan(0);
    expect(outline(listMirror(tools, asInAddress(args), tree)), JSON.stringify(args)).toEqual(
      outline(server),
    );
    last = server.page_count;
  }
}

async function allIds(list) {
  const { page_count } = await list(1);
  const pages = await Promise.all(Array.from({ length: page_count }, (_, index) => list(index + 1)));
  return pages.flatMap(({ tools }) => tools.map(({ id }) => id));
}

test("a mirror row is the tool's page without its related tools, and unlisted tools have none", async () => {
  const { related, ...page } = await ok(kit.anon.rpc('get_tool', { p_tool_id: rows[2].id }));
  expect(mirror.find(({ id }) => id === rows[2].id)).toEqual({ ...page, stamp: expect.any(String) });
  expect(mirror).toHaveLength(66);
  expect(await ok(kit.anon.rpc('get_mirror_tools', { p_ids: [rows[9].id] }))).toEqual([]);
});

test.each([[Array.from({ length: 251 }, (_, n) => n)], [null]])(
  'refuses a bad list of ids (%#)',
  async (p_ids) => {
    expect((await kit.anon.rpc('get_mirror_tools', { p_ids })).error.code).toBe('PT422');
  },
);

test.each(SORTS)('sorts, pages and places sponsors as the server does: %s', async (p_sort) => {
  await expectSameListing({ p_sort });
  await expectSameListing({ p_sort, p_category_id: categories[1].id });
  await expectSameListing({ p_sort, p_ids: rows.slice(0, 30).map(({ id }) => id) });
});

test.each([
  { p_pricing_model: 'free' },
  { p_open_source: true },
  { p_open_source: false },
  { p_has_api: true },
  { p_has_api: false },
  { p_platform: 'ios' },
  { p_tag: 'audio' },
  { p_tag: 'Vidéo' },
  { p_platform: 'web', p_open_source: true, p_sort: 'newest' },
])('filters as the server does: %j', (filter) => expectSameListing(filter));

test.each(['paint', 'AINT', '  open   paint ', '100%', 'e_o', 'CAFÉ', 'udi', 'e'])(
  'a search for "%s" finds exactly the substring matches, all of which the server finds',
  async (p_search) => {
    const needle = p_search.trim().replace(/ +/g, ' ').toLowerCase();
    const expected = rows
      .filter((row) => row.listed)
      .filter((row) =>
        [row.name, row.description, ...row.tags].some((text) => text.toLowerCase().includes(needle)),
      )
      .map(({ id }) => id);
    const args = (p_page) => ({ p_search, p_page, p_sort: 'most_popular' });
    const offline = await allIds(async (page) => listMirror(mirror, args(page), tree));
    const server = await allIds((page) => ok(kit.anon.rpc('list_tools', args(page))));

    expect(expected.length).toBeGreaterThan(0);
    expect(offline.toSorted((a, b) => a - b)).toEqual(expected);
    expect(server.filter((id) => offline.includes(id))).toEqual(offline);
  },
);

test('pages hold 20 tools when there is no sponsor', async () => {
  await kit.sql('update tools set sponsored = false where sponsored');
  await expectSameListing({ p_sort: 'most_rated' }, await fetchMirror());
});

test('a search goes word by word, in any order and form, and says that it is limited', () => {
  const tools = [
    { name: 'Cutter', description: 'An editor for your videos.' },
    { name: 'Reel', description: 'Video editing for teams.' },
    { name: 'Quill', description: 'Edits essays.' },
  ].map((tool, id) => ({ ...mirror[0], sponsored: false, tags: [], category_id: null, id, ...tool }));
  function found(p_search) {
    const { tools: shown, limited, partial } = listMirror(tools, { p_search }, tree);
    return [shown.map(({ name }) => name).join(), limited, partial];
  }
  expect(found('video editing')).toEqual(['Reel,Cutter', true, undefined]);
  expect(found('I need a tool for editing, essays!')).toEqual(['Quill', true, undefined]);
  expect(found('essays xyzzy')).toEqual(['Quill', true, true]);
  expect(found('xyzzy')).toEqual(['', true, undefined]);
});
