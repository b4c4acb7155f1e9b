import { expect, test } from 'vitest';
import { RPCS } from '../access/rpcs.ts';
import { postFunction } from '../support/admin.ts';
import { ok } from '../support/clients.ts';
import {
  add,
  admin,
  call,
  codeOf,
  edit,
  kit,
  open,
  post,
  row,
  useToolEditing,
} from '../support/tool-editing.ts';

useToolEditing();

const day = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);

test('every read that a visitor can make answers as if a draft did not exist', async () => {
  const url = 'https://quill.example/';
  const tool = await kit.addTool({ url, name: 'Quill', category_id: 1, featured: true, sponsored: true });
  expect(tool.id).toBe(1);
  const visitor = await kit.signUp();
  await ok(visitor.rpc('sync_bookmarks', { p_add: [1] }));
  await ok(visitor.rpc('rate_tool', { p_tool_id: 1, p_rating: 5 }));
  await kit.sql('insert into url_safety_scans (tool_id, is_safe, security_score) values (1, true, 90)');

  const calls = RPCS.filter(({ who, name }) => who === 'anyone' && !/captcha|contact/.test(name));
  async function replies(client) {
    const all = {
      tools: await client.from('tools').select(),
      embedded: await client.from('categories').select('tools(name)'),
      reviews: await client.from('tool_reviews').select(),
      search: await client.rpc('list_tools', { p_search: 'quill' }),
      slip: await client.rpc('list_tools', { p_search: 'quilt' }),
      byId: await client.rpc('list_tools', { p_ids: [1] }),
      sync: await client.rpc('sync_bookmarks', { p_add: [1], p_held: [1] }),
      scan: { data: await postFunction(kit, 'validate-url', { toolId: 1 }) },
    };
    for (const { name, args } of calls) all[name] = await client.rpc(name, args);
    return Object.entries(all).map(
      ([name, { data, error }]) =>
        name + JSON.stringify([data, error?.code]).replace(/"(made_)?at":[^,]+/, ''),
    );
  }

  const published = await replies(kit.anon);
  await call('admin_publish_tools', { p_ids: [1], p_publish: false });
  const asDraft = [await replies(kit.anon), await replies(visitor)];
  expect(await ok(admin.from('tools').select('name'))).toEqual([{ name: 'Quill' }]);
  await kit.sql('delete from tools');
  expect(asDraft).toEqual([await replies(kit.anon), await replies(visitor)]);
  expect(published.filter((reply) => reply.includes('Quill')).length).toBeGreaterThan(12);
});

test('a draft may be bare, and a published tool may not', async () => {
  const bare = { description: '', category_id: null };
  expect((await add('https://bare.example/', bare)).body.message).toMatch(/^tool\.category_id/);
  const { id } = (await add('https://bare.example/', { ...bare, is_draft: true })).body;
  expect(await row(id)).toMatchObject({ is_draft: true, listed: false });
  expect((await edit(id, { is_draft: false, category_id: 1 })).body.message).toMatch(/^tool\.description/);
});

test('a client of the first release neither publishes a draft nor clears its price', async () => {
  const later = { is_draft: true, starting_price: 9.99, price_currency: 'EUR' };
  const { id } = (await add('https://old.example/', { ...later, company: 'Old Inc' })).body;
  const tool = { url: 'https://old.example/', name: 'Renamed', description: 'Writes.', category_id: 1 };
  await post('save-tool', { id, version: (await open(id)).version, tool });
  expect(await row(id)).toMatchObject({ ...later, name: 'Renamed', company: null });
});

test('a scheduled draft is published on its day, as a new tool', async () => {
  const old = { is_draft: true, created_at: '2020-01-01' };
  const [due, later, unscheduled] = await kit.addTools([old, old, old]);
  expect(await codeOf('admin_publish_tools', { p_ids: [due.id], p_on: day(0) })).toBe('PT422');
  expect(await call('admin_publish_tools', { p_ids: [due.id, later.id], p_on: day(2) })).toEqual([
    due.id,
    later.id,
  ]);
  await kit.sql('update tools set publish_on = private.today() where id = $1', [due.id]);
  expect(await kit.sql("select private.has_work('housekeeping') as has")).toEqual([{ has: true }]);

  await ok(kit.service.rpc('keep_house'));
  const [first, ...others] = await Promise.all([due, later, unscheduled].map(({ id }) => row(id)));
  expect(first).toMatchObject({ listed: true, publish_on: null });
  expect(Date.now() - Date.parse(first.created_at)).toBeLessThan(60_000);
  expect(others.map(({ listed }) => listed)).toEqual([false, false]);
  expect((await ok(kit.anon.rpc('list_tools', { p_search: due.name }))).tools[0].id).toBe(due.id);
});
