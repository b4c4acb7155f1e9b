import { beforeEach, expect, test } from 'vitest';
import { COLLECTION_LIMITS } from '#features/admin/collections/collection-schema.ts';
import { ok } from '../support/clients.ts';
import { call, codeOf, kit, useToolEditing } from '../support/tool-editing.ts';

useToolEditing();
let tools;
beforeEach(async () => {
  for (const table of ['collections', 'tools', 'audit_log']) await kit.sql(`delete from ${table}`);
  tools = await kit.addTools(['Quill', 'Reel', 'Lark'].map((name) => ({ name })));
});

const picksOf = (list) => list.map(({ id, name }) => ({ tool_id: id, note: `On ${name}` }));
const given = (more = {}) => ({
  p_title: 'Best tools for podcasters',
  p_picks: picksOf(tools),
  p_is_published: true,
  ...more,
});
const save = (more?) => call('admin_save_collection', given(more));
const refusal = (more) => codeOf('admin_save_collection', given(more));
const read = (p_slug = 'tools-for-podcasters') => kit.anon.rpc('get_collection', { p_slug });
const shown = async () => (await ok(read())).tools.map(({ name, note }) => `${name}: ${note}`);
const listed = (p_tool_id?) => ok(kit.anon.rpc('list_collections', { p_tool_id }));

test('a collection keeps its order, its notes and, through a rename, its address', async () => {
  const [quill, reel, lark] = tools;
  await kit.sql('update tools set sponsored = true where id = $1', [lark.id]);
  const { id, version } = await save();
  await save({ p_id: id, p_version: version, p_title: 'For radio', p_picks: picksOf([lark, quill]) });

  expect(await ok(read())).toMatchObject({
    title: 'For radio',
    tools: [
      { name: 'Lark', note: 'On Lark', sponsored: true },
      { name: 'Quill', note: 'On Quill', sponsored: false },
    ],
  });
  expect(await listed(quill.id)).toMatchObject([{ title: 'For radio', rank: 2, tool_count: 2 }]);
  expect(await listed(reel.id)).toEqual([]);
  expect((await save()).slug).toBe('tools-for-podcasters-2');
  expect((await save({ p_title: '?!' })).slug).toBe('tools');
  expect((await save({ p_title: 'Café / <b>' })).slug).toBe('cafe-b');
  const [{ items }] = await kit.sql(
    `select items from audit_log where (subject, action) = ('collection', 'changed')`,
  );
  expect(items[0].changes).toEqual({
    title: ['Best tools for podcasters', 'For radio'],
    picks: [
      ['Quill', 'Reel', 'Lark'],
      ['Lark', 'Quill'],
    ],
    'note on Reel': ['On Reel', null],
  });
});

test('visitors see no draft, deleted collection or unlisted tool', async () => {
  const [quill, reel] = tools;
  const { id: p_id } = await save({ p_is_published: false });
  const seen = async () => [(await read()).status, (await listed()).length];
  expect(await seen()).toEqual([404, 0]);
  await call('admin_publish_collection', { p_id });
  await call('admin_delete_collection', { p_id });
  expect(await seen()).toEqual([404, 0]);
  await call('admin_restore_collection', { p_id });
  expect(await seen()).toEqual([200, 1]);

  await kit.sql('update tools set is_draft = true where id = $1', [quill.id]);
  await kit.sql('update tools set discontinued_at = now() where id = $1', [reel.id]);
  expect(await shown()).toEqual(['Lark: On Lark']);
  expect(await listed()).toMatchObject([{ tool_count: 1, first_tools: [{ name: 'Lark' }] }]);
  expect(await listed(quill.id)).toEqual([]);
  expect((await call('admin_get_collection', { p_id })).picks.map(({ is_shown }) => is_shown)).toEqual([
    false,
    false,
    true,
  ]);

  await kit.sql(`update collections set deleted_at = now() - interval '31 days'`);
  expect(await codeOf('admin_restore_collection', { p_id })).toBe('PT404');
  await kit.sql('select private.keep_house()');
  expect(await kit.sql('select from collections')).toEqual([]);
});

test("a trashed tool's pick comes back with it, and a merged one's follows the tool that stayed", async () => {
  const [quill, reel, lark] = tools;
  await save({ p_picks: picksOf([quill, reel]) });
  await call('admin_delete_tools', { p_ids: [quill.id] });
  expect(await shown()).toEqual(['Reel: On Reel']);

  for (const [kept, meanwhile] of [
    [lark, ['Lark: On Quill', 'Reel: On Reel']],
    [reel, ['Reel: On Reel']],
  ]) {
    await call('admin_restore_tools', { p_ids: [quill.id] });
    expect(await shown()).toEqual(['Quill: On Quill', 'Reel: On Reel']);
    await call('admin_merge_tools', { p_ids: [quill.id], p_into_ids: [kept.id] });
    expect(await shown()).toEqual(meanwhile);
  }
  await call('admin_restore_tools', { p_ids: [quill.id] });
  expect(await shown()).toEqual(['Quill: On Quill', 'Reel: On Reel']);
});

test('a save from an older version is refused, and one that is sent twice is made once', async () => {
  const first = await save();
  expect(await save()).toEqual(first);
  const edit = { p_id: first.id, p_version: first.version };
  const second = await save({ ...edit, p_introduction: 'From one tab.' });
  expect(await save({ ...edit, p_introduction: 'From one tab.' })).toEqual(second);
  expect(await refusal({ ...edit, p_introduction: 'From another.' })).toBe('PT409');
  expect((await ok(read())).introduction).toBe('From one tab.');
});

test("the form's limits are the server's, and bad picks are refused", async () => {
  const { title, introduction, note, picks } = COLLECTION_LIMITS;
  const many = await kit.addTools(Array.from({ length: picks + 1 }, () => ({})));
  const sized = (extra) => [
    { p_title: '😀'.repeat(title + extra) },
    { p_title: `A${extra}`, p_introduction: 'a'.repeat(introduction + extra) },
    { p_title: `B${extra}`, p_picks: [{ tool_id: tools[0].id, note: 'a'.repeat(note + extra) }] },
    { p_title: `C${extra}`, p_picks: picksOf(many.slice(0, picks + extra)) },
  ];
  for (const fits of sized(0)) await save(fits);
  const badPicks = [picksOf([tools[0], tools[0]]), [{ tool_id: 999_999 }], [{ tool_id: 'x' }], [1], {}];
  for (const bad of [
    ...sized(1),
    { p_title: ' ' },
    { p_title: 'a0' },
    ...badPicks.map((p_picks) => ({ p_picks })),
  ])
    expect(await refusal(bad), JSON.stringify(bad).slice(0, 80)).toBe('PT422');
  expect(await call('admin_list_collections')).toHaveLength(4);
});
