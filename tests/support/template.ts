import { appendFileSync, cpSync, existsSync, mkdtempSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { openPglite } from '../../supabase/local/database.ts';
import { startEmbedded } from '../../supabase/local/embedded.ts';
import { cached } from './cached-folder.ts';
import { SHORT_RUN_FLAGS } from './command.ts';

for (const flag of SHORT_RUN_FLAGS) setFlagsFromString(flag);

const MEMORY_DISK = '/dev/shm';
const ENOUGH_BYTES = 2 ** 31;
/** Each start clears the buffers, and the default 128 MB take a third of its time. */
const SETTINGS = "shared_buffers = '16MB'\n";

function hasMemoryDisk() {
  if (!existsSync(MEMORY_DISK)) return false;
  const { bavail, bsize } = statfsSync(MEMORY_DISK);
  return bavail * bsize > ENOUGH_BYTES;
}

/** In memory where there is room: a database is 1,300 files to copy and to delete. */
export const scratchFolder = () =>
  mkdtempSync(join(hasMemoryDisk() ? MEMORY_DISK : tmpdir(), 'toolatlas-test-'));

const copyDatabase = (from, to) => cpSync(join(from, 'db'), join(to, 'db'), { recursive: true });

/** A data folder as initdb leaves it, before any migration. */
export const blankCluster = () =>
  cached('blank', async (folder) => {
    await (await openPglite(join(folder, 'db'))).close();
    appendFileSync(join(folder, 'db/postgresql.auto.conf'), SETTINGS);
  });

/** A migrated data folder: copying one is much faster than making one. */
export const template = (seed) =>
  cached(seed, async (dataFolder) => {
    copyDatabase(await blankCluster(), dataFolder);
    const backend = await startEmbedded({
      dataFolder,
      url: 'http://127.0.0.1',
      seed,
      env: { TOOLATLAS_OFFLINE: '1' },
    });
    await backend.close();
  });

export async function copyTemplate(seed = 'empty') {
  const folder = scratchFolder();
  copyDatabase(await template(seed), folder);
  return folder;
}
