// Cloudflare's API, as far as the deploy and the pinned wrangler use it for a Worker with files.
import { randomBytes, randomUUID } from 'node:crypto';
import { standInApi } from './stand-in-api.ts';

export const ACCOUNT = '0123456789abcdef0123456789abcdef';
const WORKERS = `/accounts/${ACCOUNT}/workers`;
const ZONE = { id: 'zone', name: 'tools.example' };
const UPLOAD_TOKEN = 'upload-session';

const ok = (context, result) => context.json({ success: true, errors: [], messages: [], result });
export const refuse = (context, status, code, message) =>
  context.json({ success: false, errors: [{ code, message }], messages: [], result: null }, status);

export async function standInCloudflare() {
  const { app, ...server } = await standInApi();
  const token = randomBytes(20).toString('hex');
  const state = { accounts: [{ id: ACCOUNT, name: 'Ada' }], workers: {}, domains: [], files: {} };
  let manifest = {};

  app.use(async (context, next) => {
    const expected = context.req.path.endsWith('/assets/upload') ? UPLOAD_TOKEN : token;
    if (context.req.header('authorization') === `Bearer ${expected}`) return next();
    return refuse(context, 403, 10000, 'Authentication error');
  });
  const ofWorker = (answer) => (context) => {
    const worker = state.workers[context.req.param('name')];
    return worker ? ok(context, answer(worker)) : refuse(context, 404, 10007, 'This Worker does not exist.');
  };
  async function upload(context) {
    const form = await context.req.formData();
    const metadata = JSON.parse(form.get('metadata'));
    const before = state.workers[context.req.param('name')];
    if (before?.migration_tag && metadata.migrations)
      return refuse(context, 400, 10074, 'Cannot apply a new-class migration to a class that exists.');
    state.workers[context.req.param('name')] = {
      ...metadata,
      migration_tag: metadata.migrations?.new_tag ?? before?.migration_tag,
      script: await form.get(metadata.main_module).text(),
    };
    const id = randomUUID();
    return ok(context, { id, deployment_id: id, resources: { script: { etag: id } } });
  }

  app.get('/accounts', (context) => ok(context, state.accounts));
  app.get('/zones', (context) => ok(context, context.req.query('name') === ZONE.name ? [ZONE] : []));
  app.get(`/zones/${ZONE.id}/workers/routes`, (context) => ok(context, []));
  app.get(`${WORKERS}/subdomain`, (context) => ok(context, { subdomain: 'ada' }));
  app.get(`${WORKERS}/scripts`, (context) =>
    ok(
      context,
      Object.entries(state.workers).map(([id, { migration_tag }]) => ({ id, migration_tag })),
    ),
  );
  app.get(`${WORKERS}/domains`, (context) =>
    ok(
      context,
      state.domains.filter(({ hostname }) => hostname === context.req.query('hostname')),
    ),
  );
  app.get(
    `${WORKERS}/services/:name`,
    ofWorker(() => ({ default_environment: { script: { last_deployed_from: 'wrangler' } } })),
  );
  app.get(
    `${WORKERS}/scripts/:name/settings`,
    ofWorker(({ bindings }) => ({ bindings })),
  );
  app.get(
    `${WORKERS}/scripts/:name/deployments`,
    ofWorker(() => ({ deployments: [] })),
  );
  app.post(
    `${WORKERS}/scripts/:name/deployments`,
    ofWorker(() => ({ id: randomUUID() })),
  );
  app.patch(
    `${WORKERS}/scripts/:name/script-settings`,
    ofWorker(() => ({})),
  );
  app.on(
    ['GET', 'POST'],
    `${WORKERS}/scripts/:name/subdomain`,
    ofWorker(() => ({ enabled: true, previews_enabled: false })),
  );
  app.put(`${WORKERS}/scripts/:name`, upload);
  app.post(`${WORKERS}/scripts/:name/versions`, upload);
  app.put(`${WORKERS}/scripts/:name/domains/records`, async (context) => {
    const { origins } = await context.req.json();
    state.domains.push(...origins.map(({ hostname }) => ({ hostname, service: context.req.param('name') })));
    return ok(context, origins);
  });
  app.post(`${WORKERS}/scripts/:name/assets-upload-session`, async (context) => {
    ({ manifest } = await context.req.json());
    return ok(context, {
      jwt: UPLOAD_TOKEN,
      buckets: [[...new Set(Object.values(manifest).map(({ hash }) => hash))]],
    });
  });
  app.post(`${WORKERS}/assets/upload`, async (context) => {
    const form = await context.req.formData();
    for (const [path, { hash }] of Object.entries(manifest)) {
      state.files[path] = Buffer.from(await form.get(hash).text(), 'base64').toString();
    }
    return ok(context, { jwt: 'uploaded' });
  });

  return {
    ...server,
    ...state,
    token,
    env: { CLOUDFLARE_API_TOKEN: token, CLOUDFLARE_API_BASE_URL: server.url },
  };
}
