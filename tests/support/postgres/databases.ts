import { randomBytes } from 'node:crypto';
import { postgresUrl, runSql } from '../../../scripts/postgres.ts';
import { createBackend } from '../../../supabase/local/backend.ts';
import { openDataFolder } from '../../../supabase/local/data-folder.ts';
import { openPostgres } from '../../../supabase/local/database.ts';

/** The databases that global-setup.ts pushes to, by their seed and named for their defaults. */
export const TEMPLATES = { empty: 'grants_everything', starter: 'grants_nothing' };

/** The superuser's address, in the `postgres` project of Vitest. */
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

/** Like `startEmbedded`. The data folder holds only uploads and the keys, through which commands find this backend. */
export async function startOnPostgres({ dataFolder, ...options }) {
  const copy = await copyDatabase(options.seed);
  const folder = await openDataFolder(dataFolder);
  const database = await openPostgres(copy.url);
  return {
    ...(await createBackend({
      ...options,
      database,
      keys: folder.keys,
      storageFolder: folder.storageFolder,
    })),
    announce: () => folder.announce(options.url),
    async close() {
      await database.close();
      await folder.release();
      await copy.drop();
    },
  };
}
