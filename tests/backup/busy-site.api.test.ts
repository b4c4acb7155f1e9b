import { randomUUID } from 'node:crypto';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { createBackup } from '#data/backup/create-backup.ts';
import { exportTools } from '#data/backup/export-tools.ts';
import { abandonRestore, restoreBackup } from '#data/backup/restore-backup.ts';
import { adminClient, resetOwner } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';

const site = await startBackend();
afterAll(() => site.stop());
const { sql, anon, service } = site;
const owner = (name, args?) => ok(service.rpc(`admin_${name}`, args));
const rate = ({ id }) => anon.rpc('rate_tool', { p_tool_id: id, p_rating: 4, p_browser_id: randomUUID() });
const restore = (backup, rest = service) => restoreBackup({ rest }, backup, { replace: true });
const lastEntry = async () => (await sql('select action, subject from audit_log order by id desc'))[0];

/** The secret key's client, which does `work` just before the first request that matches. */
function meanwhile(pattern, work) {
  let isDone = false;
  return site.client(site.backend.keys.secretKey, {
    async fetch(input, init) {
      if (!isDone && pattern.test(`${input} ${init.body}`)) {
        isDone = true;
        await work();
      }
      return site.fetch(input, init);
    },
  });
}

const interrupt = (backup) =>
  expect(
    restore(
      backup,
      meanwhile(/admin_restore_rows.*public.tool_reviews/, () => Promise.reject(new Error('Unplugged'))),
    ),
  ).rejects.toThrow('Network connection failed');

const state = () =>
  sql(`select name, category_id is not null as has_category, rating_count,
      (select count(*)::int from tool_reviews where tool_id = t.id) as rows
    from tools t union all select name, null, null, null from private.trash order by 1, 2`);
const live = (name, rows) => ({ name, has_category: true, rating_count: rows, rows });
const trashed = (name) => ({ name, has_category: null, rating_count: null, rows: null });

let category;
let tools;
let backup;
beforeEach(async () => {
  await sql("select private.put_setting('restoring_backup', null)");
  await sql('truncate categories, private.trash cascade');
  category = await site.addCategory('Kites', { id: 1 });
  tools = await site.addTools(
    ['A', 'B'].map((name, index) => ({ id: index + 1, name, category_id: category.id })),
  );
  await sql('insert into tool_reviews (tool_id, rating) select id, 5 from tools');
  backup ??= await createBackup({ rest: service });
});

describe('a restore that has not finished', () => {
  test('refuses copies and writes, lets the owner in, and can be given up', async () => {
    const user = await site.signUp();
    const importId = await owner('begin_import', { p_file_name: 'a.csv', p_tool_count: 1 });
    await interrupt(backup);

    await expect(createBackup({ rest: service })).rejects.toThrow('A restore has not finished');
    await expect(exportTools(service)).rejects.toThrow('A restore has not finished');
    const imported = { importId, tools: [{ name: 'C', url: 'c.example.com' }] };
    const invoke = async (name, body) => (await service.functions.invoke(name, { body })).response;
    const replies = [];
    for (const call of [
      service.rpc('admin_backup_page', { p_table: 'public.tools' }),
      service.rpc('admin_backup_tools'),
      rate(tools[0]),
      rate({ id: 999 }),
      user.rpc('sync_bookmarks'),
      service.rpc('admin_save_category', { p_name: 'New' }),
      service.rpc('admin_delete_tools', { p_ids: [tools[0].id] }),
      service.rpc('take_due_links', { p_limit: 1 }),
      service.from('tools').update({ name: 'Renamed' }).eq('id', tools[0].id),
    ]) {
      replies.push(await call);
    }
    replies.push(await invoke('import-tools', imported), await invoke('run-jobs', { job: 'links' }));
    expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 423));
    expect(replies[2].error.message).toContain('being restored from a backup');

    await resetOwner(site);
    const admin = await adminClient(site, { address: '203.0.113.7' });
    await ok(site.from('203.0.113.8').rpc('issue_captcha'));
    await ok(admin.rpc('admin_list_trash'));
    await abandonRestore(admin, backup.createdAt);
    expect(await lastEntry()).toEqual({ action: 'partly restored', subject: 'backup' });
    await ok(rate(tools[0]));
    expect(await state()).toEqual([live('A', 1), live('B', 0)]);
  });

  test('is not reported as done by a run that another has overtaken', async () => {
    const overtaken = meanwhile(/admin_finish_restore/, () => interrupt(backup));
    await expect(restore(backup, overtaken)).rejects.toThrow('started again somewhere else');
  });
});

test('a backup is refused if a whole restore came between two of its requests', async () => {
  const reader = meanwhile(/admin_backup_page/, () => restore(backup));
  await expect(createBackup({ rest: reader })).rejects.toThrow('restored while the directory was being read');
  expect(await lastEntry()).toEqual({ action: 'restored', subject: 'backup' });
});

test('ratings that arrive as a restore begins are in before it or refused', async () => {
  const statuses = new Set();
  let isOn = true;
  const raters = tools.map(async (tool) => {
    while (isOn) statuses.add((await rate(tool)).status);
  });
  async function stop() {
    await expect.poll(() => statuses.has(423)).toBe(true);
    isOn = false;
    await Promise.all(raters);
  }
  await restore(backup, meanwhile(/admin_finish_restore/, stop)).finally(() => (isOn = false));
  expect(statuses).toEqual(new Set([200, 423]));
  expect(await state()).toEqual([live('A', 1), live('B', 1)]);
});

test('a backup has each tool as it was at one moment, whatever happens while it is read', async () => {
  await owner('delete_tools', { p_ids: [tools[1].id] });
  const reader = meanwhile(/admin_backup_page/, async () => {
    await ok(rate(tools[0]));
    await owner('restore_tools', { p_ids: [tools[1].id] });
    await owner('delete_category', { p_id: category.id, p_tool_count: 2 });
  });
  await restore(await createBackup({ rest: reader }));
  expect(await state()).toEqual([live('A', 1), trashed('B')]);
  await owner('restore_tools', { p_ids: [tools[1].id] });
  expect(await state()).toEqual([live('A', 1), live('B', 1)]);
});

test("the first release's backup of a busy site is settled, and a newer table is emptied", async () => {
  await ok(rate(tools[0]));
  await ok(anon.rpc('record_tool_click', { p_tool_id: tools[0].id }));
  await ok(anon.rpc('increment_bookmark_count', { p_tool_id: tools[0].id }));
  await owner('delete_tools', { p_ids: [tools[1].id] });
  const later = await createBackup({ rest: service });
  await sql("create table private.newer as select 'stale' as note");
  await restore({
    ...later,
    version: 1,
    tables: { ...later.tables, 'public.tools': backup.tables['public.tools'] },
  });

  expect(await state()).toEqual([live('A', 2), live('B', 1)]);
  expect(await sql("select views, click_count, bookmark_count from tools where name = 'A'")).toEqual([
    { views: 1, click_count: 1, bookmark_count: 1 },
  ]);
  expect(await sql('select from private.newer')).toEqual([]);
  await sql('drop table private.newer');
});
