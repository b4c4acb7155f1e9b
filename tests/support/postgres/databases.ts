import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { postgresUrl, runSql } from '../../../scripts/postgres.ts';
import { createBackend } from '../../../supabase/local/backend.ts';
import { openDataFolder } from '../../../supabase/local/data-folder.ts';
import { openPostgres } from '../../../supabase/local/database.ts';
import { saveRoundTrips } from './round-trips.ts';
import { sendArgumentsAsText } from './strict-arguments.ts';
import { preferOneConnection } from './warm-connection.ts';

/** By their seed: the two that server.ts pushes to, named for their defaults, and the browser tests' own. */
export const TEMPLATES = { empty: 'grants_everything', starter: 'grants_nothing', demo: 'demo' };

/** The superuser's address, in the browser tests and the `postgres` project of Vitest. */
export const postgresServer = () => process.env.TOOLATLAS_TEST_POSTGRES;

export async function copyDatabase(seed = 'empty') {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await runSql(
    postgresServer(),
    `create database ${name} template ${TEMPLATES[seed]} owner postgres strategy file_copy`,
  );
  return {
    name,
    url: postgresUrl(postgresServer(), { database: name, user: 'postgres' }),
    drop: () => runSql(postgresServer(), `drop database ${name} with (force)`),
  };
}

/**
 * The driver never ends if a request holds a connection at the time, as one from a page that has just closed may.
 * Returns a way to close that turns new requests away, and lets those under way finish.
 */
function closeWhenIdle({ connection: { driver } }, beforeEnd) {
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
    beforeEnd();
    await driver.end({ timeout: 5 });
  };
}

const schemas = new Map();

/** Lite reads the whole catalogue before its first answer, and every copy of a template has the same one. */
async function shareSchema({ connection }, seed) {
  if (!schemas.has(seed)) schemas.set(seed, await connection.introspect());
  connection.introspection = schemas.get(seed);
}

/** Like `startEmbedded`. The data folder holds only uploads and the keys, through which commands find this backend. */
export async function startOnPostgres({ dataFolder, ...options }) {
  const copy = await copyDatabase(options.seed);
  const folder = await openDataFolder(dataFolder);
  const database = await openPostgres(copy.url);
  const releaseConnection = await preferOneConnection(database);
  saveRoundTrips(database);
  sendArgumentsAsText(database);
  const closeDatabase = closeWhenIdle(database, releaseConnection);
  const backend = await createBackend({
    ...options,
    database,
    keys: folder.keys,
    storageFolder: folder.storageFolder,
  });
  await shareSchema(database, options.seed);
  return {
    ...backend,
    announce: () => folder.announce(options.url),
    async close() {
      await closeDatabase();
      await folder.release();
      await copy.drop();
    },
  };
}
