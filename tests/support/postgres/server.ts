import { readFileSync } from 'node:fs';
import { App } from '@supabase/lite';
import { ensurePostgres, postgresUrl, runSql, startPostgres } from '../../../scripts/postgres.ts';
import { runSupabase } from '../../../scripts/supabase-cli.ts';
import { createKeys } from '../../../supabase/local/data-folder.ts';
import { openPostgres } from '../../../supabase/local/database.ts';
import { cached } from '../cached-folder.ts';
import { TEMPLATES } from './databases.ts';

const SUPERUSER = 'supabase_admin';
const SETTINGS = {
  jit: 'off',
  full_page_writes: 'off',
  synchronous_commit: 'off',
  wal_level: 'minimal',
  max_wal_senders: 0,
};

const readSql = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

const GRANT_EVERYTHING = ['tables', 'sequences', 'functions']
  .map(
    (kind) =>
      `alter default privileges in schema public grant all on ${kind} to anon, authenticated, service_role`,
  )
  .join(';');

async function createBlankProject(server) {
  await runSql(server.url, readSql('hosted-roles.sql'));
  const database = await openPostgres(await server.createDatabase('blank'));
  try {
    const auth = { enabled: true, jwt_secret: createKeys().jwtSecret };
    await new App({ connection: database.connection, auth }).ensureSystemSchema();
    await database.exec(readSql('hosted-schemas.sql'));
  } finally {
    await database.close();
  }
}

async function push(server, database, defaults, ...flags) {
  await runSql(server.url, `create database ${database} template blank owner postgres`);
  const url = postgresUrl(server.url, { database, user: 'postgres' });
  if (defaults) await runSql(url, defaults);
  await runSupabase('db', 'push', '--yes', `--remote=${url}`, ...flags);
}

/** Pushes the migrations with the Supabase CLI, once as to an older project and once as to a newer one. */
async function fillCluster(folder) {
  const server = await startPostgres(SETTINGS, SUPERUSER);
  try {
    await createBlankProject(server);
    await Promise.all([
      push(server, TEMPLATES.empty, GRANT_EVERYTHING),
      push(server, TEMPLATES.starter, '', '--include-seed'),
    ]);
  } finally {
    await server.stop({ saveIn: folder });
  }
}

/** The files of a server that holds the templates. Only the same programs can open them. */
export const pushedCluster = () => cached(`server${ensurePostgres().replaceAll(/\W/g, '-')}`, fillCluster);

export const startTestServer = async () => startPostgres(SETTINGS, SUPERUSER, await pushedCluster());
