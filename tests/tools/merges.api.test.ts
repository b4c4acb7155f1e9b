import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { ok } from '../support/clients.ts';
import { call, category, codeOf, kit, row, useToolEditing } from '../support/tool-editing.ts';

useToolEditing();
beforeEach(() => kit.sql('delete from tools'));

let networks = 0;
function visitor() {
  const [client, p_browser_id] = [kit.from(`10.0.0.${++networks}`), randomUUID()];
  return async ({ id }, p_rating) => {
    await ok(client.rpc('rate_tool', { p_tool_id: id, p_browser_id, p_rating }));
    await ok(client.rpc('increment_bookmark_count', { p_tool_id: id, p_browser_id }));
  };
}
const figures = async ({ id }) => {
  const { rating_spread, bookmark_count } = await row(id);
  return [rating_spread, bookmark_count];
};
const merge = (...pairs) => ({
  p_ids: pairs.map(([from]) => from.id),
  p_into_ids: pairs.map(([, into]) => into.id),
});
const twins = (...rows) => kit.addTools(rows.map((fields) => ({ url: 'https://quill.example/', ...fields })));

test('a merge keeps ratings, bookmarks and links, counts a visitor once, and is undone by a restore', async () => {
  const [kept, twin] = await twins({ description: '' }, { description: 'Writes.' });
  const [ada, bo] = [visitor(), visitor()];
  await ada(kept, 5);
  await ada(twin, 1);
  await bo(twin, 3);
  const account = await kit.signUp();
  await ok(account.rpc('sync_bookmarks', { p_add: [twin.id] }));
  const before = [await figures(kept), await figures(twin)];

  const send = () => call('admin_merge_tools', merge([twin, kept]));
  expect([await send(), await send()]).toEqual([[twin.id], [twin.id]]);
  expect(await figures(kept)).toEqual([[0, 0, 1, 0, 1], 2]);
  expect((await ok(account.rpc('sync_bookmarks'))).ids).toEqual([kept.id]);
  expect((await ok(kit.anon.rpc('get_tool', { p_tool_id: twin.id }))).id).toBe(kept.id);
  expect(await ok(kit.anon.rpc('watch_tools', { p_ids: [twin.id, kept.id] }))).toMatchObject({
    merged: { [twin.id]: kept.id },
    tools: [{ id: kept.id }],
  });
  expect((await call('admin_list_proposals')).tools[0].proposals).toMatchObject([
    { subject: 'description', value: 'Writes.' },
  ]);

  await call('admin_restore_tools', { p_ids: [twin.id] });
  expect([await figures(kept), await figures(twin)]).toEqual(before);
  expect((await ok(account.rpc('sync_bookmarks'))).ids).toEqual([twin.id]);
  expect((await ok(kit.anon.rpc('get_tool', { p_tool_id: twin.id }))).id).toBe(twin.id);
  await bo(twin, 4);
  expect((await figures(twin))[0]).toEqual([1, 0, 0, 1, 0]);
});

test('merges in a chain or a circle leave one tool, to which every id leads after the trash is emptied', async () => {
  const [a, b, c] = await twins({}, {}, {});
  await visitor()(a, 4);
  expect(await call('admin_merge_tools', merge([a, b], [b, c], [c, a]))).toEqual([a.id, b.id]);
  await call('admin_purge_trash', { p_kind: 'all' });
  expect(await ok(kit.anon.rpc('get_tool', { p_tool_id: a.id }))).toMatchObject({
    id: c.id,
    rating_count: 1,
  });
});

test('a chain is undone link by link or at once, and whichever tool comes back last', async () => {
  const leadsTo = async ({ id }) => (await ok(kit.anon.rpc('get_tool', { p_tool_id: id }))).id;
  const restore = (...tools) => call('admin_restore_tools', { p_ids: tools.map(({ id }) => id) });
  const [a, b, c] = await twins({}, {}, {});
  await visitor()(a, 4);
  const before = await figures(a);

  await call('admin_merge_tools', merge([a, b], [b, c]));
  await restore(b);
  expect(await leadsTo(a)).toBe(b.id);
  await restore(a);
  expect(await figures(a)).toEqual(before);

  await call('admin_merge_tools', merge([a, b], [b, c]));
  await restore(a, b);
  expect(await figures(a)).toEqual(before);

  await call('admin_merge_tools', merge([a, b]));
  await call('admin_delete_tools', { p_ids: [b.id] });
  await restore(a);
  await kit.sql('update tools set url = $2 where id = $1', [a.id, 'https://apart.example/']);
  await restore(b);
  expect([await leadsTo(a), await figures(a)]).toEqual([a.id, before]);
});

test("the listing that stays joins the duplicate's categories until a restore, and is offered its price", async () => {
  const [video, audio] = [await kit.addCategory('Video'), await kit.addCategory('Audio')];
  const [kept, twin] = await twins(
    { category_id: category.id },
    {
      category_id: video.id,
      other_category_ids: [category.id, audio.id],
      starting_price: 9,
      price_currency: 'EUR',
    },
  );
  await call('admin_merge_tools', merge([twin, kept]));
  expect(await row(kept.id)).toMatchObject({
    category_id: category.id,
    other_category_ids: [video.id, audio.id],
  });
  expect((await call('admin_list_proposals')).tools[0].proposals).toMatchObject([{ value: { amount: 9 } }]);
  await call('admin_restore_tools', { p_ids: [twin.id] });
  expect(await row(kept.id)).toMatchObject({ category_id: category.id, other_category_ids: [] });
});

test('a published tool is not merged into a draft, and a draft stays unseen behind a merge', async () => {
  const [draft, published, other] = await twins({ is_draft: true }, {}, { is_draft: true });
  expect((await call('admin_plan_merges', { p_ids: [published.id] })).pairs).toMatchObject([
    { from: { id: draft.id }, into: { id: published.id } },
  ]);
  expect(await codeOf('admin_merge_tools', merge([published, draft]))).toBe('PT422');
  await call('admin_merge_tools', merge([other, draft]));
  expect((await kit.anon.rpc('get_tool', { p_tool_id: other.id })).error.code).toBe('PT404');
  expect(await ok(kit.anon.rpc('watch_tools', { p_ids: [other.id] }))).toEqual({
    at: expect.any(Number),
    merged: {},
    tools: [],
  });
});

test("the admin's list narrows by category, status and what is missing, and pages as asked", async () => {
  const child = await kit.addCategory('Essays');
  await kit.addTools([
    {
      name: 'filed',
      category_id: category.id,
      starting_price: 5,
      price_currency: 'USD',
      url: 'https://one.example/',
    },
    { name: 'also', category_id: child.id, other_category_ids: [category.id], pricing_model: 'free' },
    { name: 'bare', description: '', is_draft: true, url: 'https://one.example' },
    { name: 'later', is_draft: true, publish_on: '2999-01-01' },
  ]);
  async function names(args) {
    const { tools } = await call('admin_list_tools', { ...args, p_sort: 'name', p_direction: 'asc' });
    expect(await call('admin_find_tool_ids', args)).toHaveLength(tools.length);
    return tools.map(({ name }) => name);
  }
  expect(await names({ p_category_id: category.id })).toEqual(['also', 'filed']);
  expect(await names({ p_status: 'draft' })).toEqual(['bare', 'later']);
  expect(await names({ p_status: 'scheduled' })).toEqual(['later']);
  expect(await names({ p_status: 'duplicate' })).toEqual(['bare']);
  expect(await names({ p_status: 'hidden' })).toEqual([]);
  expect(await names({ p_missing: 'price', p_search: 'later' })).toEqual(['later']);
  expect(await names({ p_missing: 'description', p_status: 'published' })).toEqual([]);
  expect(await call('admin_list_tools', { p_page_size: 3, p_page: 2 })).toMatchObject({
    page_count: 2,
    tools: [{}],
  });
  for (const args of [{ p_page_size: 101 }, { p_status: 'true or' }, { p_missing: 'id' }])
    expect(await codeOf('admin_list_tools', args)).toBe('PT422');
});
