import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PostgrestClient } from '@supabase/postgrest-js';
import { ApiError, isTransient, unwrapResponse } from '#data/api-error.ts';
import type { Database } from '#data/database.types.ts';
import { UserError } from '#domain/user-error.ts';
import { readSettings, type Settings } from '../build/settings.ts';
import { createDependencies, type Api } from '../supabase/functions/_shared/server/dependencies.ts';
import { HttpError } from '../supabase/functions/_shared/server/http.ts';
import type { LocalAccess } from '../supabase/local/data-folder.ts';
import { lockFolder } from '../supabase/local/folder-lock.ts';
import { RECORD_FILE } from './deploy/live-record.ts';

/** The backend answers, but cannot visit other sites. */
const CANNOT_GO_OUT = new Set(['offline', 'no_network']);

function overHttp(access: LocalAccess): Api {
  return {
    ...access,
    fetch: (input, init) =>
      fetch(input, init).catch((cause: unknown) => {
        throw new UserError(`Cannot reach the backend at ${access.url}.`, { cause });
      }),
  };
}

// Asks the lock, because a crash leaves local.json behind.
export async function isRunning(dataFolder: string) {
  if (!existsSync(dataFolder)) return false;
  try {
    const unlock = await lockFolder(dataFolder);
    await unlock();
    return false;
  } catch (error) {
    if (error instanceof UserError) return true;
    throw error;
  }
}

async function open({ env, isHosted, site, dataFolder }: Settings) {
  if (isHosted) {
    const secretKey = (env.SUPABASE_SECRET_KEY || env.SUPABASE_SERVICE_ROLE_KEY)?.trim();
    if (!secretKey) {
      throw new UserError(`Set SUPABASE_SECRET_KEY to the secret key of the project at ${site.supabaseUrl}.`);
    }
    return { api: overHttp({ url: site.supabaseUrl, publishableKey: site.publishableKey, secretKey }) };
  }

  if (await isRunning(dataFolder)) {
    const file = join(dataFolder, 'local.json');
    if (!existsSync(file)) {
      throw new UserError(
        `ToolAtlas is starting, or another command is using ${dataFolder}. Try again shortly.`,
      );
    }
    return { api: overHttp(JSON.parse(readFileSync(file, 'utf8')) as LocalAccess) };
  }

  const { startEmbedded } = await import('../supabase/local/embedded.ts');
  const backend = await startEmbedded({ dataFolder, url: 'http://127.0.0.1', seed: 'starter', env });
  return { api: backend.dependencies.api, close: backend.close };
}

export type Connection = Awaited<ReturnType<typeof connect>>;

/** The backend with the secret key: a Supabase project, the running embedded one, or a stopped one opened here. */
export async function connect(settings = readSettings()) {
  const { api, close } = await open(settings);
  const headers = { apikey: api.secretKey, authorization: `Bearer ${api.secretKey}` };

  /** Calls an edge function as the admin, for the data or the `ApiError` that the browser would get. */
  async function invoke<Data>(name: string, body: object) {
    const [response, data] = await api
      .fetch(`${api.url}/functions/v1/${name}`, {
        method: 'POST',
        headers: { ...headers, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      })
      .then(async (reply) => [reply, (await reply.json()) as unknown] as const)
      .catch(() => {
        throw new ApiError(0, '', '');
      });
    return unwrapResponse<Data>(response, data);
  }

  return {
    ...createDependencies({ env: settings.env, api }),
    settings,
    invoke,
    download: (path: string) => api.fetch(api.url + path),
    rest: new PostgrestClient<Database>(`${api.url}/rest/v1`, { headers, fetch: api.fetch }),
    close: async () => close?.(),
  };
}

/** Connects for the length of `work`. A refusal by the backend reaches the person as its message. */
export async function withConnection<Result>(work: (connection: Connection) => Promise<Result>) {
  const connection = await connect();
  if (!connection.settings.isHosted && existsSync(RECORD_FILE)) {
    console.error('This is the local install. Add --live for the site that is online.');
  }
  try {
    return await work(connection);
  } catch (error) {
    if (error instanceof ApiError && CANNOT_GO_OUT.has(error.code)) throw new UserError(error.message);
    // Only the jobs shared with the browser throw an `ApiError`, and each of them can be run again.
    if (error instanceof ApiError && isTransient(error)) {
      throw new UserError(
        `The backend at ${connection.api.url} failed (${error.message}). It is safe to run the same command again.`,
      );
    }
    if (!(error instanceof HttpError || error instanceof ApiError)) throw error;
    const hint = [401, 403].includes(error.status) ? ' Check SUPABASE_SECRET_KEY.' : '';
    throw new UserError(
      `${error instanceof HttpError ? 'The backend refused: ' : ''}${error.message}${hint}`,
    );
  } finally {
    await connection.close();
  }
}

/** The same for work that visits other sites. In offline mode it says what is `leftUndone` instead. */
export async function withOnlineConnection(
  leftUndone: string,
  work: (connection: Connection) => Promise<unknown>,
) {
  if (readSettings().env.TOOLATLAS_OFFLINE === '1')
    console.log(`ToolAtlas is in offline mode (TOOLATLAS_OFFLINE=1), so ${leftUndone}.`);
  else await withConnection(work);
}
