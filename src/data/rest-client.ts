import { READS } from '#config/limits.ts';
import type { Database } from './database.types.ts';
import { whenReleased } from './held-requests.ts';
import { request } from './request.ts';

declare global {
  interface Window {
    /** Requests that app/inline/early-requests.ts has started, by address. */
    earlyReplies?: Map<string, Promise<Response>>;
  }
}

const fetchOrReuse: typeof fetch = (input, init) => {
  const url = input instanceof Request ? input.url : input.toString();
  const early = window.earlyReplies?.get(url);
  window.earlyReplies?.delete(url);
  if (!early) return fetch(input, init);
  return new Promise((resolve, reject) => {
    init?.signal?.addEventListener('abort', () => reject(init.signal?.reason));
    early.then(resolve, reject);
  });
};

let send = fetchOrReuse;

/** Puts something between `rpc` and the network, in place of whatever stood there. */
export function sendThrough(wrap: (next: typeof fetch) => typeof fetch) {
  send = wrap(fetchOrReuse);
}

type Functions = Database['public']['Functions'];
/** The generated types do not know that any argument may be null. */
type Arguments<Name extends keyof Functions> = {
  [Key in keyof Functions[Name]['Args']]: Functions[Name]['Args'][Key] | null;
};

export type RpcCall<Options = never> = {
  [Name in keyof Functions]: [name: Name, args?: Arguments<Name>, options?: Options];
}[keyof Functions];

/**
 * `rpc<Shape>('name', args, options)`, as a visitor. It throws an `ApiError`, also for `{ ok: false }`. With `get`,
 * the arguments go in the address, so none may be a list.
 */
export async function rpc<Data>(
  ...[name, args = {}, options]: RpcCall<{ get?: boolean; signal?: AbortSignal }>
) {
  await whenReleased();
  const given = Object.entries(args).filter(([, value]) => value !== undefined);
  const query = options?.get ? new URLSearchParams(given as [string, string][]).toString() : '';
  return request<Data>(`/rest/v1/rpc/${name}${query && `?${query}`}`, {
    body: options?.get ? undefined : args,
    signal: options?.signal,
    timeoutMs: READS.timeoutMs,
    send,
  });
}
