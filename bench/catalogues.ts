import { execFile } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ensurePostgres, startPostgres } from '../scripts/postgres.ts';
import type { Network } from '../supabase/functions/_shared/server/net/network.ts';
import { createBackend, type Backend } from '../supabase/local/backend.ts';
import { createKeys } from '../supabase/local/data-folder.ts';
import { openPostgres } from '../supabase/local/database.ts';
import { API_URL } from './api.ts';
import { cachePath } from './data/cache.ts';
import { fill } from './data/fill.ts';

const SMALL = 1000;
export const LARGE = 100_000;
/** As on a hosted project with 2 GB of memory. Commits wait for the disk, as they do there. */
export const SERVER_SETTINGS = {
  shared_buffers: '512MB',
  random_page_cost: 1.1,
  max_wal_size: '4GB',
  fsync: 'on',
};

export interface Catalogues {
  small: Backend;
  large: Backend;
}

const run = (program: string, ...args: string[]) =>
  promisify(execFile)(join(ensurePostgres(), program), args);

export async function backendOn(url: string, network?: Network) {
  const database = await openPostgres(url);
  return createBackend({
    database,
    keys: createKeys(),
    url: API_URL,
    seed: 'starter',
    env: { TOOLATLAS_OFFLINE: '1' },
    network,
  });
}

async function openLarge(url: string) {
  const dump = cachePath('large');
  if (existsSync(dump)) {
    await run('pg_restore', '--exit-on-error', '--jobs=2', `--dbname=${url}`, dump);
    const backend = await backendOn(url);
    await backend.database.exec('vacuum (analyze)');
    return backend;
  }

  console.log(`Generating ${LARGE.toLocaleString('en')} tools, which later runs reuse...`);
  const backend = await backendOn(url);
  await fill(backend.database, LARGE);
  await run('pg_dump', '--format=custom', '--compress=0', `--file=${dump}.new`, url);
  renameSync(`${dump}.new`, dump);
  return backend;
}

/** A small and a large catalogue on a Postgres server of their own. */
export async function openCatalogues() {
  const server = await startPostgres(SERVER_SETTINGS);
  try {
    // This one comes first because it creates the roles, which a dump does not hold.
    const small = await backendOn(await server.createDatabase('small'));
    await fill(small.database, SMALL);
    const large = await openLarge(await server.createDatabase('large'));
    await large.database.exec('checkpoint');
    async function close() {
      await Promise.all([small.database.close(), large.database.close()]);
      await server.stop();
    }
    return { small, large, close };
  } catch (error) {
    await server.stop();
    throw error;
  }
}
