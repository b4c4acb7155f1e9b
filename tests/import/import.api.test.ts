import { afterAll, expect, test } from 'vitest';
import { undoImport } from '#data/import/undo-import.ts';
import { IMPORT_BATCH } from '#domain/import-batch.ts';
import { adminClient, postFunction } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';
import { dumpTables } from '../support/dump-tables.ts';

const site = await startBackend();
afterAll(() => site.stop());
const { sql, anon } = site;
const admin = await adminClient(site);
const user = await site.signUp();

const bearer = (token) => ({ headers: { authorization: `Bearer ${token}` } });
const send = (importId, tools, as = bearer(admin.tokens.access_token)) =>
  postFunction(site, 'import-tools', { importId, tools }, as);
const begin = (p_file_name) => ok(admin.rpc('admin_begin_import', { p_file_name, p_tool_count: 9 }));

test('only the admin may import, back up, restore or touch the trash', async () => {
  const { session } = await ok(user.auth.getSession());
  expect((await send(1, [], {})).status).toBe(401);
  expect((await send(1, [], bearer(session.access_token))).status).toBe(403);

  const rows = { p_table: 'public.tools', p_rows: [] };
  const calls = {
    admin_find_listed: { p_urls: [] },
    admin_begin_import: { p_file_name: 'a', p_tool_count: 1 },
    admin_finish_import: { p_id: 1 },
    admin_undo_import: { p_id: 1 },
    admin_list_imports: {},
    store_imported_tools: { p_import_id: 1, p_tools: [] },
    admin_list_trash: {},
    admin_purge_trash: { p_kind: 'all' },
    admin_restore_tools: { p_ids: [1] },
    admin_restore_group: { p_kind: 'import', p_id: 1 },
    admin_backup_plan: {},
    admin_backup_page: { p_table: 'public.tools' },
    admin_restore_state: {},
    admin_check_backup_rows: rows,
    admin_begin_restore: { p_backup: 'a', p_tables: [], p_sequences: {} },
    admin_restore_rows: { p_backup: 'a', ...rows },
    admin_finish_restore: { p_backup: 'a' },
  };
  for (const [name, args] of Object.entries(calls)) {
    for (const client of [anon, user]) expect((await client.rpc(name, args)).error?.code, name).toBe('42501');
  }
  expect((await admin.rpc('admin_backup_page', { p_table: 'private.owner' })).status).toBe(422);
});

test('a batch is cleaned, judged and matched on the server, and its undo can be undone', async () => {
  const writing = await site.addCategory('Writing');
  await site.addTool({ name: 'Old', url: 'https://old.example.com' });
  const records = [
    'public.imports',
    'public.audit_log',
    'private.trash',
    'private.trash_rows',
    'private.search_vocabulary',
    'private.listing_counts',
  ];
  const before = await dumpTables(sql, records);
  const id = await begin('tools.csv');

  const { body } = await send(id, [
    {
      name: 'Quill',
      url: 'http://quill.example.com/?utm_source=x&id=7',
      category: 'WRITING',
      safety_verdict: 'verified',
      views: 9,
    },
    { name: 'Raw', url: 'https://192.0.2.1/', category: 'Never made' },
    { name: 'Old again', url: 'https://WWW.old.example.com/' },
    { name: 'OpenAI', url: 'openai.com', category: 'Model  labs' },
    { name: 'Twice', url: 'https://www.openai.com/' },
    { name: 'Lab', url: 'lab.example.com', category: 'model labs' },
    { name: 'Everything', url: 'all.example.com', category: 'All' },
    { name: 'x'.repeat(121), url: 'long.example.com' },
    { name: 'Null\0', url: 'null.example.com' },
    [[]],
  ]);
  expect(body.outcomes.map(({ status, reason }) => reason ?? status)).toEqual([
    'added',
    expect.stringContaining('Direct IP addresses'),
    'Already listed as Old.',
    'added',
    'Already listed as OpenAI.',
    'added',
    'added',
    'name: At most 120 characters fit.',
    'name: This is not valid text.',
    expect.stringMatching(/^name: /),
  ]);
  const stored = await sql(`select url, c.name, safety_verdict, views from tools t
    left join categories c on c.id = category_id where t.name <> 'Old' order by t.id`);
  expect(stored.map(Object.values)).toEqual([
    ['https://quill.example.com/?id=7', writing.name, 'unchecked', 0],
    ['https://openai.com', 'Model labs', 'verified', 0],
    ['https://lab.example.com', 'Model labs', 'unchecked', 0],
    ['https://all.example.com', null, 'unchecked', 0],
  ]);

  expect(await begin('tools.csv')).toBe(id);
  const same = [{ name: 'Raced', url: 'raced.example.com' }];
  const replies = await Promise.all([send(id, same), send(id, same)]);
  expect(replies.map((reply) => reply.body.outcomes[0].status)).toEqual(
    expect.arrayContaining(['added', 'duplicate']),
  );
  expect(await sql("select subject, row_count from audit_log where action = 'imported' order by id")).toEqual(
    [
      { subject: 'category', row_count: 1 },
      { subject: 'tool', row_count: 5 },
    ],
  );
  expect((await send(id, Array(IMPORT_BATCH.tools + 1).fill({}))).status).toBe(422);
  expect((await send(id, ['x'.repeat(IMPORT_BATCH.bytes)])).status).toBe(413);
  expect((await send(id + 1, same)).status).toBe(404);

  const imported = await dumpTables(sql, records);
  expect(await undoImport(admin, id)).toEqual({ moved: 5, reverted: 0, kept: [] });
  expect(await dumpTables(sql, records)).toEqual(before);
  expect((await send(id, same)).status).toBe(409);
  await ok(admin.rpc('admin_restore_group', { p_kind: 'import', p_id: id }));
  expect(await dumpTables(sql, records)).toEqual(imported);
});

test('an import gives new categories their icons, and known tools their logos', async () => {
  await send(await begin('icons.csv'), [
    { name: 'Suno', url: 'https://www.suno.com/', category: 'Song makers' },
    { name: 'A song', url: 'https://suno.com/song/1', category: 'Oddments' },
  ]);
  const stored = await sql(`select t.logo, c.icon from tools t join categories c on c.id = category_id
    where t.url like '%suno.com%' order by t.id`);
  expect(stored).toEqual([
    { logo: '/logos/suno.svg', icon: 'Music' },
    { logo: null, icon: null },
  ]);
});
