import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuild } from '../../cli/serve/ensure-build.ts';
import { postgresUrl, runSql, testsOnPostgres } from '../../scripts/postgres.ts';
import { SUPABASE_FOLDER } from '../../supabase/local/folders.ts';
import { TEMPLATES } from '../../tests/support/postgres/databases.ts';
import { startTestServer } from '../../tests/support/postgres/server.ts';

async function addDemo(server) {
  const run = (database, script) => runSql(postgresUrl(server.url, { database, user: 'postgres' }), script);
  await run(TEMPLATES.starter, 'analyze');
  await runSql(server.url, `create database ${TEMPLATES.demo} template ${TEMPLATES.starter} owner postgres`);
  await run(TEMPLATES.demo, `${readFileSync(join(SUPABASE_FOLDER, 'local/demo.sql'), 'utf8')}; analyze`);
}

export default async function globalSetup() {
  await ensureBuild();
  if (!testsOnPostgres()) return undefined;
  const server = await startTestServer();
  await addDemo(server);
  process.env.TOOLATLAS_TEST_POSTGRES = server.url;
  return () => server.stop();
}
