import { App } from '@supabase/lite';
import { DEFAULT_ADDRESS_HEADER } from '../functions/_shared/server/client-address.ts';
import { createDependencies, type Environment } from '../functions/_shared/server/dependencies.ts';
import { errorResponse, HttpError, readBytes } from '../functions/_shared/server/http.ts';
import type { Network } from '../functions/_shared/server/net/network.ts';
import { checkRequest } from './check-request.ts';
import type { Keys } from './data-folder.ts';
import type { Database } from './database.ts';
import { answerStorage, startStorage } from './file-storage.ts';
import { mountFunctions } from './functions.ts';
import { guardParameters } from './guard-parameters.ts';
import { migrate, type Seed } from './migrate.ts';
import { tidyErrors } from './tidy-errors.ts';

const MAX_BODY_BYTES = 1024 * 1024;
const MAX_ADMIN_BODY_BYTES = 16 * 1024 * 1024;

/** Lite also serves its schema, keyless, under `/_system`. Only these paths reach it. */
export const isBackendPath = (path: string) => /^\/(rest|auth|functions|storage)\/v1(\/|$)/.test(path);

/** Supabase's gateway answers these itself. Lite would look for the RPC with no arguments, and answer 404. */
function preflight({ headers }: Request) {
  return new Response(null, {
    status: 204,
    headers: {
      'access-control-allow-origin': '*',
      'access-control-allow-methods': 'GET, HEAD, POST, PUT, PATCH, DELETE',
      'access-control-allow-headers': headers.get('access-control-request-headers') ?? '',
      'access-control-max-age': '3600',
    },
  });
}

export interface BackendOptions {
  database: Database;
  keys: Keys;
  /** The origin on which this backend is served. */
  url: string;
  seed: Seed;
  env: Environment;
  /** Tests give the functions a network of stand-ins. */
  network?: Network;
  functionsFolder?: string;
  /** Where uploaded files are kept. Without it there is no Storage. */
  storageFolder?: string;
}

export type Backend = Awaited<ReturnType<typeof createBackend>>;

/** Supabase's REST, Auth, Storage and Functions APIs over one database. */
export async function createBackend({
  database,
  keys,
  url,
  seed,
  env,
  network,
  functionsFolder,
  storageFolder,
}: BackendOptions) {
  // In any other state Lite grants every table to the API roles at the first request, undoing the migrations.
  Object.assign(database.connection, { rlsState: 'active' });
  tidyErrors(database);
  guardParameters(database);

  const app = new App({
    connection: database.connection,
    api: { schemas: ['public'], external_url: url },
    auth: {
      enabled: true,
      site_url: url,
      additional_redirect_urls: [`${url}/**`],
      minimum_password_length: 8,
      jwt_secret: keys.jwtSecret,
      publishable_key: keys.publishableKey,
      secret_key: keys.secretKey,
    },
    storage: { enabled: storageFolder !== undefined },
  });
  await database.inTurn(() => app.ensureSystemSchema());
  const { isNew } = await migrate(database, seed);
  if (storageFolder) await startStorage(app, database, storageFolder);
  await database.inTurn(() => database.connection.clearSchemaCache());

  const dependencies = createDependencies({
    env: { ...env, TOOLATLAS_ADDRESS_HEADER: DEFAULT_ADDRESS_HEADER },
    api: { url, ...keys, fetch: (input, init) => handle(new Request(input, init), '127.0.0.1') },
    network,
  });
  const functions = mountFunctions(dependencies, functionsFolder);

  /** The database is asked who is calling only when a large body is announced. */
  async function bodyLimit(request: Request) {
    const { headers } = request;
    if (headers.get('apikey') === keys.secretKey) return MAX_ADMIN_BODY_BYTES;
    const isLarge = Number(headers.get('content-length')) > MAX_BODY_BYTES;
    const isAdmin =
      isLarge &&
      (await dependencies
        .rpcAs(request)<boolean>('is_admin')
        .catch(() => false));
    return isAdmin ? MAX_ADMIN_BODY_BYTES : MAX_BODY_BYTES;
  }

  /** `peerAddress` comes from the socket and replaces whatever address the caller claims. */
  async function handle(incoming: Request, peerAddress: string): Promise<Response> {
    const { pathname } = new URL(incoming.url);
    if (!isBackendPath(pathname)) return new Response(null, { status: 404 });
    const isFunction = pathname.startsWith('/functions/');
    if (incoming.method === 'OPTIONS' && !isFunction) return preflight(incoming);

    const headers = new Headers(incoming.headers);
    headers.set(DEFAULT_ADDRESS_HEADER, peerAddress);
    try {
      // Read before queueing, or a slow upload would hold up everyone.
      const body = await readBytes(incoming, await bodyLimit(incoming));
      const request = new Request(incoming.url, {
        method: incoming.method,
        headers,
        body: body.length > 0 ? body : null,
      });
      // A function calls back in, so it must not hold the queue.
      if (isFunction) return await functions(request);
      const askLite = () => database.inTurn(async () => app.fetch(request, { peerAddress: null }));
      if (pathname.startsWith('/storage/')) return await answerStorage(request, keys.secretKey, askLite);
      await checkRequest(request.url, body);
      return await askLite();
    } catch (error) {
      if (error instanceof HttpError) return errorResponse(error);
      throw error;
    }
  }

  const demo = await database.query("select from private.settings where name = 'demo'");
  return { handle, database, dependencies, keys, isNew, isDemo: demo.length > 0 };
}
