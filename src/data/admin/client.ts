import { PostgrestClient } from '@supabase/postgrest-js';
import { site } from '#config/site.ts';
import { ApiError, unwrap } from '../api-error.ts';
import { callFunction, type CallOptions } from '../call-function.ts';
import type { Database } from '../database.types.ts';
import type { RpcCall } from '../rest-client.ts';
import { ADMIN_REQUEST_TIMEOUT_MS, accessToken } from './access-token.ts';
import { clearTokens, getTokens } from './token-store.ts';

const REST_URL = `${site.supabaseUrl}/rest/v1`;
const SESSION_ENDED = { code: 'session_ended', message: 'Your session has ended. Sign in, then try again.' };

const sessionEnded = () => new ApiError(401, SESSION_ENDED.code, SESSION_ENDED.message);
const isRefusal = (status: number) => status === 401 || status === 403;

function send(token: string, input: RequestInfo | URL, init?: RequestInit) {
  const headers = new Headers(init?.headers);
  headers.set('apikey', site.publishableKey);
  headers.set('authorization', `Bearer ${token}`);
  return fetch(input, { ...init, headers, cache: 'no-store' });
}

/** A refusal may be about one row or one call, so the server is asked before the session is given up. */
async function hasEnded(token: string) {
  const response = await send(token, `${REST_URL}/rpc/is_admin`).catch(() => undefined);
  const isOver = response?.ok ? (await response.json()) === false : isRefusal(response?.status ?? 0);
  if (isOver && getTokens()?.accessToken === token) clearTokens();
  return isOver;
}

/** Calls with the admin's token. A refused call did nothing, so it is safe to repeat with a renewed one. */
async function asAdmin<Reply>(call: (token: string) => Promise<Reply>, statusOf: (reply: Reply) => number) {
  let token = await accessToken();
  if (!token) return undefined;
  let reply = await call(token);
  if (statusOf(reply) === 401) {
    token = await accessToken(token);
    if (!token) return undefined;
    reply = await call(token);
  }
  return isRefusal(statusOf(reply)) && (await hasEnded(token)) ? undefined : reply;
}

/** Tables and RPCs as the admin. It shares nothing with a visitor's sign-in. */
export const adminRest = new PostgrestClient<Database>(REST_URL, {
  fetch: async (input, init) =>
    (await asAdmin(
      (token) => send(token, input, init),
      (response) => response.status,
    )) ?? Response.json(SESSION_ENDED, { status: 401 }),
  timeout: ADMIN_REQUEST_TIMEOUT_MS,
  retry: false,
});

/** Tables and RPCs with the admin's rights: `adminRest` in the browser, the secret key in the command. */
export type AdminRest = typeof adminRest;

/** `adminRpc<Shape>('name', args, signal)`. It throws an `ApiError`, also for `{ ok: false }`. */
export function adminRpc<Data = void>(...[name, args, signal]: RpcCall<AbortSignal>) {
  const call = adminRest.rpc(name, args as never);
  return unwrap<Data>(signal ? call.abortSignal(signal) : call);
}

/** The rows that a call on a table returns. Row security answers an ended session with none, not with a refusal. */
export async function adminRows<Row>(call: Parameters<typeof unwrap>[0]) {
  const rows = await unwrap<Row[]>(call);
  const token = getTokens()?.accessToken;
  if (rows.length === 0 && (!token || (await hasEnded(token)))) throw sessionEnded();
  return rows;
}

/** Posts to an edge function as the admin. */
export async function adminFunction<Data>(
  name: string,
  body: object,
  options?: Omit<CallOptions, 'accessToken'>,
) {
  const reply = await asAdmin<{ data: Data } | { error: unknown }>(
    (token) =>
      callFunction<Data>(name, body, { ...options, accessToken: token }).then(
        (data) => ({ data }),
        (error: unknown) => ({ error }),
      ),
    (outcome) => ('error' in outcome && outcome.error instanceof ApiError ? outcome.error.status : 0),
  );
  if (!reply) throw sessionEnded();
  if ('error' in reply) throw reply.error;
  return reply.data;
}

/** What work that the browser shares with the command is given: the backend, with the admin's rights. */
export interface AdminAccess {
  rest: AdminRest;
  invoke: <Data>(name: string, body: object) => Promise<Data>;
}

export const adminAccess: AdminAccess = { rest: adminRest, invoke: adminFunction };
