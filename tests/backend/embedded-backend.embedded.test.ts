import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { MIGRATIONS_FOLDER } from '../../supabase/local/folders.ts';
import { migrate } from '../../supabase/local/migrate.ts';
import { analyseGrownTables } from '../../supabase/local/vacuum-timer.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';
import { scratchFolder } from '../support/template.ts';

let api;

beforeAll(async () => {
  api = await startBackend({ functionsFolder: join(import.meta.dirname, '../fixtures/functions') });
  await api.backend.database.exec(`
    create function public.current_role_name() returns text language sql as 'select current_user::text';
    grant execute on function public.current_role_name to anon, service_role;
    create table public.secrets (word text);
    insert into public.secrets values ('private');
    alter table public.secrets enable row level security;
    grant select on public.secrets to anon, service_role;
    create table public.ungranted (word text);
    insert into public.ungranted values ('private');`);
  await api.backend.database.connection.clearSchemaCache();
});
afterAll(() => api.stop());

test('a request is refused a table that no migration granted, and grants stay as they were', async () => {
  await ok(api.anon.from('tools').select());
  expect((await api.anon.from('ungranted').select()).error?.code).toBe('42501');
  expect(await api.sql(`select has_table_privilege('anon', 'public.tools', 'update') as granted`)).toEqual([
    { granted: false },
  ]);
});

test("starting, an SQL error and stopping leave the process's exit code alone, or they would hide a failure", async () => {
  process.exitCode = 7;
  onTestFinished(() => void (process.exitCode = undefined));
  const other = await startBackend();
  await expect(other.sql('select nothing')).rejects.toThrow('does not exist');
  expect(process.exitCode).toBe(7);
  await other.stop();
  expect(process.exitCode).toBe(7);
});

test('concurrent requests each keep their own role', async () => {
  const { anon, service } = api;
  const rounds = await Promise.all(
    Array.from({ length: 60 }, async (_, index) => {
      await new Promise((resolve) => setTimeout(resolve, index % 7));
      const calls = [
        anon.rpc('current_role_name'),
        service.rpc('current_role_name'),
        anon.from('secrets').select(),
        service.from('secrets').select(),
      ];
      return (await Promise.all(calls)).map((reply) => reply.data);
    }),
  );
  for (const round of rounds) expect(round).toEqual(['anon', 'service_role', [], [{ word: 'private' }]]);
});

test('settings that are held back all arrive, and one that fails stops the statement after it', async () => {
  const { driver } = api.backend.database.connection;
  async function readAs(role) {
    await driver.query('BEGIN');
    try {
      await driver.query("SELECT set_config('request.path', $1, true)", ['/a $1']);
      await driver.query("SELECT set_config('role', $1, true)", [role]);
      return (
        await driver.query("select current_user::text as role, current_setting('request.path') as path")
      ).rows;
    } finally {
      await driver.query('ROLLBACK');
    }
  }
  await expect(readAs('nobody')).rejects.toThrow('role "nobody" does not exist');
  expect(await readAs('anon')).toEqual([{ role: 'anon', path: '/a $1' }]);
});

test('an upload that stalls holds up nobody else', async () => {
  let finish;
  const body = new ReadableStream({ start: (controller) => (finish = () => controller.close()) });
  const headers = { apikey: api.backend.keys.publishableKey };
  const stalled = api.backend.handle(
    new Request(`${api.url}/rest/v1/rpc/list_tools`, { method: 'POST', headers, body, duplex: 'half' }),
    '127.0.0.1',
  );
  expect(await ok(api.anon.rpc('current_role_name'))).toBe('anon');
  finish();
  await stalled;
});

test('a request with no key is refused, even from loopback', async () => {
  expect((await fetch(`${api.url}/rest/v1/secrets`)).status).toBe(401);
});

test.each([
  '/_system/introspect',
  '/_system/config',
  '/rest/v1/../../_system/config',
  '/functions/v1/nothing',
])('%s is not served', async (path) => {
  expect((await fetch(api.url + path)).status).toBe(404);
});

test('the private schema is not exposed, even to the secret key', async () => {
  expect((await api.service.schema('private').from('settings').select()).error?.code).toBe('PGRST106');
});

test("a wrongly typed argument is the caller's fault, not the server's", async () => {
  expect((await api.anon.rpc('list_tools', { p_search: { an: 'object' } })).status).toBe(400);
  expect((await api.service.from('tools').insert({ name: '', url: 'https://a.example' })).status).toBe(400);
});

test('an oversize body is refused', async () => {
  const reply = await api.from('192.0.2.1').rpc('list_tools', { p_search: 'x'.repeat(2 ** 20) });
  expect([reply.status, reply.error.code]).toEqual([413, 'too_large']);
});

test("a function is mounted, can call back in, and sees the socket's address rather than a claimed one", async () => {
  const reply = await ok(
    api.anon.functions.invoke('echo', { body: {}, headers: { 'cf-connecting-ip': '192.0.2.9' } }),
  );
  expect(reply).toEqual({ address: '127.0.0.1', role: 'service_role' });
});

describe('migrations', () => {
  let folder;
  beforeAll(() => {
    folder = scratchFolder();
    cpSync(MIGRATIONS_FOLDER, folder, { recursive: true });
    writeFileSync(join(folder, '29990101000000_good.sql'), 'create table private.added (id int);');
    return () => rmSync(folder, { recursive: true });
  });
  const hasTable = async () =>
    (await api.sql(`select to_regclass('private.added') is not null as there`))[0].there;

  test('one that fails leaves the data as it was', async () => {
    const tool = await api.addTool();
    const bad = join(folder, '29990102000000_bad.sql');
    writeFileSync(bad, 'delete from public.tools; select 1 / 0;');
    await expect(migrate(api.backend.database, 'starter', folder)).rejects.toThrow(
      /29990102000000_bad.sql failed, and nothing was changed: division by zero/,
    );
    rmSync(bad);
    expect(await hasTable()).toBe(false);
    expect(await api.sql('select id from tools')).toEqual([{ id: tool.id }]);
  });

  test('a pending one is applied, and the seed is not', async () => {
    expect(await migrate(api.backend.database, 'starter', folder)).toEqual({ isNew: false });
    expect(await hasTable()).toBe(true);
    expect(await api.sql('select from categories')).toHaveLength(0);
  });

  test('one that was edited after it ran is named in a warning, and does not run again', async () => {
    const warn = vi.spyOn(console, 'warn');
    onTestFinished(() => warn.mockRestore());
    await migrate(api.backend.database, 'starter', folder);
    expect(warn).not.toHaveBeenCalled();
    writeFileSync(join(folder, '29990101000000_good.sql'), 'drop table private.added;');
    await migrate(api.backend.database, 'starter', folder);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('29990101000000_good.sql was edited')]]);
    expect(await hasTable()).toBe(true);
  });

  test('a database from a newer version is refused', async () => {
    await expect(migrate(api.backend.database, 'starter')).rejects.toThrow(/newer ToolAtlas/);
  });
});

test('a table that has outgrown its statistics is analysed, once', async () => {
  const { database } = api.backend;
  await database.exec('create table private.grown (n integer); analyze private.grown');
  await database.exec('insert into private.grown select generate_series(1, 5000)');
  expect(await analyseGrownTables(database)).toContain('private.grown');
  expect(await api.sql("select reltuples from pg_class where relname = 'grown'")).toEqual([
    { reltuples: 5000 },
  ]);
  expect(await analyseGrownTables(database)).toEqual([]);
});
