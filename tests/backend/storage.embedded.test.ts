import fs, { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { startEmbedded } from '../../supabase/local/embedded.ts';
import { PACKAGE_FOLDER } from '../../supabase/local/folders.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';
import { spawnNode } from '../support/command.ts';
import { copyTemplate } from '../support/template.ts';

// Only root can make a small disk, so the system's figure for free space is the one stand-in.
function fillDisk() {
  const spy = vi.spyOn(fs, 'statfsSync').mockReturnValue({ blocks: 1000, bavail: 15, bsize: 2 ** 20 });
  syncBuiltinESMExports();
  function makeRoom() {
    spy.mockRestore();
    syncBuiltinESMExports();
  }
  onTestFinished(makeRoom);
  return makeRoom;
}

const site = await startBackend();
const dataFolder = await copyTemplate();
afterAll(async () => {
  await site.stop();
  rmSync(dataFolder, { recursive: true });
});
const start = () => startEmbedded({ dataFolder, url: 'http://127.0.0.1', seed: 'empty', env: {} });

test('a nearly full disk stops writes and starts, but not reads, until it has room', async () => {
  const makeRoom = fillDisk();
  const { status, error } = await site.service.rpc('admin_save_category', { p_name: 'Maps' });
  expect([status, error.message]).toEqual([423, expect.stringMatching(/15 MB are free.*Free some space/)]);
  await ok(site.anon.rpc('list_tools'));
  await expect(start()).rejects.toThrow('is nearly full');

  makeRoom();
  await ok(site.service.rpc('admin_save_category', { p_name: 'Maps' }));
});

test.each([
  ['keys.json', /keys.json is damaged. Delete it/],
  ['db/global/pg_control', /is damaged .*toolatlas restore/],
])('a damaged %s is refused with the way out', async (name, message) => {
  const file = join(dataFolder, name);
  const whole = readFileSync(name === 'keys.json' ? join(site.dataFolder, name) : file);
  writeFileSync(file, '{');
  await expect(start()).rejects.toThrow(message);
  writeFileSync(file, whole);
});

test('the process ends with a message when Postgres dies, instead of spinning', async () => {
  const script = `
    const { startEmbedded } = await import('./supabase/local/embedded.ts');
    const { database } = await startEmbedded({ dataFolder: process.argv[1], url: 'http://127.0.0.1', seed: 'empty', env: {} });
    const { FS } = database.connection.driver.Module;
    const NO_SPACE = 51;
    FS.write = () => { throw new FS.ErrnoError(NO_SPACE); };
    // A row that fits in its page, so that the first write is the log's, whose failure Postgres cannot survive.
    await database.exec('update private.schedule set set_at = now()');`;
  const child = spawnNode(['--import=tsx', '--input-type=module', '-e', script, dataFolder], {
    cwd: PACKAGE_FOLDER,
  });
  onTestFinished(async () => void (await child.stop('SIGKILL')));
  expect(await child.exited).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The database has stopped/),
  });
});
