import { expect, it } from 'vitest';
import { createBackup } from '#data/backup/create-backup.ts';
import { exportTools } from '#data/backup/export-tools.ts';
import { restoreBackup } from '#data/backup/restore-backup.ts';
import { undoImport } from '#data/import/undo-import.ts';
import { ok } from '../support/clients.ts';
import { add, admin, call, codeOf, edit, kit, post, row, useToolEditing } from '../support/tool-editing.ts';

useToolEditing();

const make = (p_name, fields) => call('admin_save_category', { p_name, ...fields });
const file = async (category_id, other_category_ids = [], fields = {}) =>
  (await kit.addTools([{ category_id, other_category_ids, ...fields }]))[0].id;
const overview = () => ok(kit.anon.rpc('get_overview'));
const homes = async (id) => {
  const tool = await row(id);
  return tool && [tool.category_id, ...tool.other_category_ids];
};
const restore = (p_id) => call('admin_restore_group', { p_kind: 'category', p_id });
const parentOf = async (id) => (await call('admin_list_categories')).find((each) => each.id === id).parent_id;

/** The list's ids, after checking that its total and the overview's count agree with them. */
async function listed(p_category_id, filter) {
  const { tools, total } = await ok(kit.anon.rpc('list_tools', { p_category_id, ...filter }));
  expect(total).toBe(tools.length);
  if (!filter)
    expect((await overview()).categories.find(({ id }) => id === p_category_id).tool_count).toBe(total);
  return tools.map(({ id }) => id).toSorted((a, b) => a - b);
}

it('lists a tool in each of its categories and their parent, and counts it once', async () => {
  const sound = await make('Sound', { p_introduction: 'For the ears.' });
  const [music, speech] = [
    await make('Music', { p_parent_id: sound }),
    await make('Oratory', { p_parent_id: sound }),
  ];
  const before = (await overview()).tool_count;
  const both = await file(music, [speech], { has_api: true, tags: ['loud'], description: 'Hums.' });
  const one = await file(speech);
  await file(music, [speech], { is_draft: true });

  expect((await overview()).tool_count).toBe(before + 2);
  expect([await listed(sound), await listed(music), await listed(speech)]).toEqual([
    [both, one],
    [both],
    [both, one],
  ]);
  for (const filter of [{ p_has_api: true }, { p_tag: 'loud' }, { p_search: 'hums' }])
    for (const id of [sound, speech, null]) expect(await listed(id, filter)).toEqual([both]);
  expect(await listed(null, { p_search: 'oratory' })).toEqual([both, one]);
  expect(await ok(kit.anon.rpc('get_tool', { p_tool_id: both }))).toMatchObject({
    category: 'Music',
    other_categories: [{ name: 'Oratory', slug: 'oratory' }],
  });
  expect((await ok(kit.anon.rpc('list_tools', { p_category_id: sound }))).introduction).toBe('For the ears.');
  expect(await ok(kit.anon.rpc('get_directory_summary', { p_slug: 'sound' }))).toMatchObject({
    introduction: 'For the ears.',
    tools: [{}, {}],
  });

  await make('Oratory', { p_id: speech, p_parent_id: 0 });
  expect(await listed(sound)).toEqual([both]);
});

it('keeps one level of parents, and what a released program does not send', async () => {
  const top = await make('Top');
  const child = await make('Child', { p_parent_id: top, p_introduction: 'Stays.', p_sort_order: 1 });
  const other = await make('Other');
  for (const wrong of [
    { p_name: 'Deep', p_parent_id: child },
    { p_id: top, p_name: 'Top', p_parent_id: other },
    { p_id: other, p_name: 'Other', p_parent_id: other },
    { p_name: 'Long', p_introduction: 'x'.repeat(1001) },
  ])
    expect(await codeOf('admin_save_category', wrong)).toBe('PT422');

  await make('Kid', { p_id: child });
  const [first] = await call('admin_list_categories');
  expect(first).toMatchObject({ name: 'Kid', parent_id: top, introduction: 'Stays.', sort_order: 1 });
});

it('saves further categories from the form, logs them by name, and refuses one that is gone', async () => {
  const extra = await make('Extra');
  const { id } = (await add('https://filed.example/', { is_draft: true, other_category_ids: [extra, extra] }))
    .body;
  expect((await row(id)).other_category_ids).toEqual([extra]);
  expect((await edit(id, { other_category_ids: [999_999] })).status).toBe(404);
  await edit(id, { other_category_ids: [] });
  const [{ items }] = await kit.sql('select items from audit_log order by id desc limit 1');
  expect(items[0].changes).toEqual({ other_categories: [['Extra'], []] });
});

it('deletes with a category only the tools that have no other, and undoes it', async () => {
  const [doomed, spare] = [await make('Doomed'), await make('Spare')];
  const child = await make('Heir', { p_parent_id: doomed });
  const ids = [
    await file(doomed),
    await file(doomed, [spare]),
    await file(spare, [doomed]),
    await file(child),
  ];
  const state = () => Promise.all([parentOf(child), ...ids.map(homes)]);
  const before = await state();

  expect(await call('admin_trash_category', { p_id: doomed, p_tool_count: 1 })).toEqual({
    moved: 1,
    done: true,
  });
  expect(await state()).toEqual([null, null, [spare], [spare], [child]]);
  await restore(doomed);
  expect(await state()).toEqual(before);
  expect(await listed(doomed)).toEqual(ids);
});

it('merges several into one without listing a tool twice, and undoes that', async () => {
  const [code, coder, coding] = [await make('Code'), await make('Coder'), await make('Coding')];
  const child = await make('Linters', { p_parent_id: code });
  const ids = [
    await file(code, [coding]),
    await file(coding, [code]),
    await file(code, [coder]),
    await file(child, [coder]),
  ];
  const state = () => Promise.all([parentOf(child), ...ids.map(homes)]);
  const before = await state();

  for (const p_id of [code, coder]) await call('admin_merge_categories', { p_id, p_into_id: coding });
  expect(await state()).toEqual([coding, [coding], [coding], [coding], [child, coding]]);
  expect(await listed(coding)).toEqual(ids);
  for (const id of [coder, code]) await restore(id);
  expect(await state()).toEqual(before);
  expect(await listed(coding)).toEqual(ids.slice(0, 2));
});

it('brings a tool back from the trash with a further category that followed it there', async () => {
  const [main, further] = [await make('Main'), await make('Further')];
  const id = await file(main, [further]);
  await call('admin_trash_tools', { p_ids: [id] });
  await call('admin_trash_category', { p_id: further, p_tool_count: 0 });
  await call('admin_restore_tools', { p_ids: [id] });
  expect(await listed(further)).toEqual([id]);
});

it('imports paths and further categories, exports them the same, and undoes the import', async () => {
  const before = await call('admin_list_categories');
  const importId = await call('admin_begin_import', { p_file_name: 'nested.csv', p_tool_count: 3 });
  const long = `${'p'.repeat(60)} > ${'c'.repeat(60)}`;
  const tools = [
    { name: 'Reel', category: 'Film > Editors', other_categories: ['Prose > Editors', 'All', 'film'] },
    { name: 'Snip', category: 'Editors', other_categories: ['Film > Deep > Trailers'] },
    { name: 'Wordy', category: long },
  ].map((tool) => ({ ...tool, url: `https://${tool.name}.example.com/` }));
  await post('import-tools', { importId, tools });

  const { csv } = await exportTools(admin);
  for (const cell of [
    '"Film > Editors\nProse > Editors (Prose)\nFilm"',
    '"Film > Editors\nFilm > Trailers"',
    long,
  ])
    expect(csv).toContain(cell);
  await undoImport(admin, importId);
  expect(await call('admin_list_categories')).toEqual(before);
  await call('admin_restore_group', { p_kind: 'import', p_id: importId });
  expect((await exportTools(admin)).csv).toBe(csv);
});

it('survives a backup, with the counts', async () => {
  const state = async () => [
    await call('admin_list_categories'),
    (await overview()).categories,
    (await exportTools(admin)).csv,
  ];
  const before = await state();
  await restoreBackup({ rest: admin }, await createBackup({ rest: admin }), { replace: true });
  expect(await state()).toEqual(before);
});
