// A Supabase project: the management API as the pinned CLI's copy of its OpenAPI spec has it, over a real database.
import { randomBytes } from 'node:crypto';
import postgres from 'postgres';
import { postgresUrl, runSql } from '../../scripts/postgres.ts';
import { createBackend } from '../../supabase/local/backend.ts';
import { createKeys } from '../../supabase/local/data-folder.ts';
import { openPostgres } from '../../supabase/local/database.ts';
import { postgresServer } from '../support/postgres/databases.ts';
import { standInApi } from './stand-in-api.ts';

export const REF = 'abcdefghijklmnopqrst';
const PROJECT = `/v1/projects/${REF}`;

function serveManagement(app, { token, keys, sql, state }) {
  app.use((context, next) =>
    context.req.header('authorization') === `Bearer ${token}`
      ? next()
      : Promise.resolve(context.json({ message: 'Unauthorized' }, 401)),
  );
  app.get('/v1/projects', (context) => context.json([state.project]));
  app.get(PROJECT, (context) => context.json(state.project));
  app.get(`${PROJECT}/api-keys`, (context) => {
    const secret = context.req.query('reveal') === 'true' ? keys.secretKey : 'sb_secret_····';
    return context.json([
      { name: 'anon', type: 'legacy', api_key: 'a disabled key' },
      { name: 'service_role', type: 'legacy', api_key: 'a disabled key' },
      { name: 'default', type: 'publishable', api_key: keys.publishableKey },
      { name: 'default', type: 'secret', api_key: secret },
    ]);
  });
  app.post(`${PROJECT}/database/query`, async (context) =>
    sql.unsafe((await context.req.json()).query).then(
      (rows) => context.json(rows, 201),
      ({ message }) => context.json({ message: `Failed to run sql query: ${message}` }, 400),
    ),
  );
  app.get(`${PROJECT}/config/auth`, (context) => context.json(state.auth));
  app.patch(`${PROJECT}/config/auth`, async (context) =>
    context.json(Object.assign(state.auth, await context.req.json())),
  );
  app.post(`${PROJECT}/secrets`, async (context) => {
    for (const { name, value } of await context.req.json()) state.secrets[name] = value;
    return context.body(null, 201);
  });

  // The CLI uploads each function as a bundle only, and then makes them all live at once.
  const bundles = {};
  app.post(`${PROJECT}/functions/deploy`, async (context) => {
    const slug = context.req.query('slug');
    const form = await context.req.formData();
    const metadata = JSON.parse(form.get('metadata'));
    const files = await Promise.all(form.getAll('file').map(async (file) => [file.name, await file.text()]));
    bundles[slug] = { ...metadata, files: Object.fromEntries(files) };
    return context.json({ ...metadata, id: slug, slug, name: slug, status: 'ACTIVE', version: 1 }, 201);
  });
  app.put(`${PROJECT}/functions`, async (context) => {
    for (const { slug, verify_jwt } of await context.req.json()) {
      state.functions[slug] = { ...bundles[slug], verify_jwt };
    }
    return context.json({ functions: [] });
  });
}

/** `template` is a database of support/postgres/server.ts; `blank` is a new project's. */
export async function standInSupabase(template = 'blank') {
  const name = `deploy_${randomBytes(6).toString('hex')}`;
  await runSql(postgresServer(), `create database ${name} template ${template} owner postgres`);
  const databaseUrl = postgresUrl(postgresServer(), { database: name, user: 'postgres' });
  const sql = postgres(databaseUrl, { max: 1, onnotice: () => {} });
  const token = `sbp_${randomBytes(20).toString('hex')}`;
  const password = `db-${randomBytes(8).toString('hex')}`;
  const keys = createKeys();
  const state = {
    project: {
      id: REF,
      ref: REF,
      name: 'My tools',
      organization_id: 'org',
      organization_slug: 'org',
      region: 'eu-west-1',
      created_at: '2026-01-01T00:00:00Z',
      status: 'ACTIVE_HEALTHY',
      database: { host: 'db.invalid', version: '17', postgres_engine: '17', release_channel: 'ga' },
    },
    auth: {
      site_url: 'http://localhost:3000',
      uri_allow_list: '',
      external_email_enabled: true,
      smtp_host: null,
    },
    secrets: {},
    functions: {},
  };
  const [management, gateway] = [await standInApi(), await standInApi()];
  serveManagement(management.app, { token, keys, sql, state });

  // It starts at its first request, since it would otherwise apply the migrations itself.
  let started;
  const backend = () =>
    (started ??= openPostgres(databaseUrl).then((database) =>
      createBackend({
        database,
        keys,
        url: gateway.url,
        seed: 'empty',
        env: { TOOLATLAS_OFFLINE: '1', ...state.secrets },
      }),
    ));
  gateway.app.all('*', async ({ req }) => (await backend()).handle(req.raw, '127.0.0.1'));

  return {
    ...state,
    name,
    management,
    gateway,
    backend,
    keys,
    sql: (text) => sql.unsafe(text),
    hidden: [token, password, keys.secretKey],
    env: {
      SUPABASE_ACCESS_TOKEN: token,
      TOOLATLAS_SUPABASE_API: management.url,
      TOOLATLAS_PROJECT_URL: gateway.url,
      TOOLATLAS_DB_URL: Object.assign(new URL(databaseUrl), { password }).href,
    },
    async close() {
      await Promise.all([management.close(), gateway.close(), sql.end()]);
      await (await started)?.database.close();
      await runSql(postgresServer(), `drop database ${name} with (force)`);
    },
  };
}
