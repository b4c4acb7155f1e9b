import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { postgresUrl, runSql } from '../../../scripts/postgres.ts';
import { createBackend } from '../../../supabase/local/backend.ts';
import { withBatchedSettings } from '../../../supabase/local/batch-settings.ts';
import { openDataFolder } from '../../../supabase/local/data-folder.ts';
import { openPostgres } from '../../../supabase/local/database.ts';

/** By their seed: the two that server.ts pushes to, named for their defaults, and the browser tests' own. */
export const TEMPLATES = { empty: 'grants_everything', starter: 'grants_nothing', demo: 'demo' };

/** The superuser's address, in the browser tests and the `postgres` project of Vitest. */
export const postgresServer = () => process.env.TOOLATLAS_TEST_POSTGRES;

export async function copyDatabase(seed = 'empty') {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await runSql(postgresServer(), `create database ${name} template ${TEMPLATES[seed]} owner postgres`);
  return {
    name,
    url: postgresUrl(postgresServer(), { database: name, user: 'postgres' }),
    drop: () => runSql(postgresServer(), `drop database ${name} with (force)`),
  };
}

/** Lite reserves a connection for each request. */
function batchSettings({ connection: { driver } }) {
  const { reserve } = driver;
  driver.reserve = async () => {
    const session = await reserve();
    return Object.assign(session, { unsafe: withBatchedSettings(session.unsafe, []) });
  };
}

/**
 * The driver never ends if a request holds a connection at the time, as one from a page that has just closed may.
 * Returns a way to close that turns new requests away, and lets those under way finish.
 */
function closeWhenIdle({ connection: { driver } }) {
  const { reserve } = driver;
  let held = 0;
  let isClosing = false;
  driver.reserve = async () => {
    if (isClosing) throw new Error('The database has been closed.');
    held++;
    const session = await reserve().catch((error) => {
      held--;
      throw error;
    });
    const { release } = session;
    return Object.assign(session, { release: () => (held--, release()) });
  };
  const isIdle = () => held === 0;
  return async () => {
    isClosing = true;
    while (!isIdle()) await setTimeout(10);
    await driver.end({ timeout: 5 });
  };
}

/** Like `startEmbedded`. The data folder holds only uploads and the keys, through which commands find this backend. */
export async function startOnPostgres({ dataFolder, ...options }) {
  const copy = await copyDatabase(options.seed);
  const folder = await openDataFolder(dataFolder);
  const database = await openPostgres(copy.url);
  batchSettings(database);
  const closeDatabase = closeWhenIdle(database);
  return {
    ...(await createBackend({
      ...options,
      database,
      keys: folder.keys,
      storageFolder: folder.storageFolder,
    })),
    announce: () => folder.announce(options.url),
    async close() {
      await closeDatabase();
      await folder.release();
      await copy.drop();
    },
  };
}
