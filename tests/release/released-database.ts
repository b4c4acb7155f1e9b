import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { App } from '@supabase/lite';
import { claimPort } from '../../cli/serve/start-site.ts';
import { postgresUrl, runSql } from '../../scripts/postgres.ts';
import { runSupabase } from '../../scripts/supabase-cli.ts';
import { createBackend } from '../../supabase/local/backend.ts';
import { createKeys } from '../../supabase/local/data-folder.ts';
import { openPglite, openPostgres } from '../../supabase/local/database.ts';
import { startEmbedded } from '../../supabase/local/embedded.ts';
import { MIGRATIONS_FOLDER } from '../../supabase/local/folders.ts';
import { migrate } from '../../supabase/local/migrate.ts';
import { cached } from '../support/cached-folder.ts';
import { testKit } from '../support/clients.ts';
import { postgresServer } from '../support/postgres/databases.ts';
import { blankCluster, scratchFolder } from '../support/template.ts';
import { readFixture, releasedMigrations } from './fixture.ts';

/** Calls `work` with a project folder that has only the migrations of the release. */
async function withReleasedProject(release, work) {
  const project = scratchFolder();
  const migrations = join(project, 'supabase/migrations');
  for (const { file } of releasedMigrations(release))
    cpSync(join(MIGRATIONS_FOLDER, file), join(migrations, file));
  await work(project, migrations).finally(() => rmSync(project, { recursive: true }));
}

/** A data folder with an empty PGlite database of the release. */
const emptyFolder = (release) =>
  cached(`release-${release}`, async (folder) => {
    cpSync(await blankCluster(), folder, { recursive: true });
    const database = await openPglite(join(folder, 'db'));
    const auth = { enabled: true, jwt_secret: createKeys().jwtSecret };
    await new App({ connection: database.connection, auth }).ensureSystemSchema();
    await withReleasedProject(release, (_, migrations) => migrate(database, 'empty', migrations));
    await database.exec('alter table supabase_migrations.schema_migrations drop column checksum');
    await database.close();
  });

/** A data folder as the release left it. */
export async function releasedDataFolder(release) {
  const folder = scratchFolder();
  cpSync(await emptyFolder(release), folder, { recursive: true });
  const database = await openPglite(join(folder, 'db'));
  await database.exec(readFixture(release, 'database.sql')).finally(database.close);
  return folder;
}

async function onPglite(release, options, start) {
  const dataFolder = await releasedDataFolder(release);
  const backend = await start({ ...options, dataFolder });
  return { ...backend, close: () => backend.close().then(() => rmSync(dataFolder, { recursive: true })) };
}

async function onPostgres(release, options) {
  const name = `release_${release}_${process.pid}`;
  await runSql(postgresServer(), `create database ${name} template blank owner postgres`);
  const url = postgresUrl(postgresServer(), { database: name, user: 'postgres' });
  const push = (...flags) => runSupabase('db', 'push', '--yes', `--remote=${url}`, ...flags);
  await withReleasedProject(release, (project) => push(`--workdir=${project}`));
  const asSuperuser = await openPostgres(postgresUrl(postgresServer(), { database: name }));
  await asSuperuser
    .transaction((sql) => sql.exec(readFixture(release, 'database.sql')))
    .finally(asSuperuser.close);
  await push();

  const database = await openPostgres(url);
  return {
    ...(await createBackend({ ...options, database, keys: createKeys() })),
    close: () => database.close().then(() => runSql(postgresServer(), `drop database ${name} with (force)`)),
  };
}

/** Like `startBackend`, on the release's data: upgraded by starting on PGlite, and by `supabase db push` on Postgres. */
export async function startOnRelease(release, { start = startEmbedded, ...given } = {}) {
  const port = await claimPort(0);
  const options = { url: port.url, seed: 'starter', env: { TOOLATLAS_OFFLINE: '1' }, ...given };
  const backend = await (postgresServer() ? onPostgres(release, options) : onPglite(release, options, start));
  port.answerWith((request) => backend.handle(request, '127.0.0.1'));
  return { ...testKit(backend, port.url), stop: () => port.close().then(backend.close) };
}
