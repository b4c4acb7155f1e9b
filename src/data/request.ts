import { site } from '#config/site.ts';
import { ApiError, noReply, unwrapResponse } from './api-error.ts';

interface RequestOptions {
  /** Without one, it is a GET. */
  body?: object;
  signal?: AbortSignal;
  timeoutMs: number;
  accessToken?: string;
  send?: typeof fetch;
}

/** One JSON request to the backend. Supabase's own clients would be a twentieth of the first screen's script, or more. */
export async function request<Data>(path: string, options: RequestOptions) {
  const { body, signal, timeoutMs, accessToken, send = fetch } = options;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeoutMs);
  if (signal?.aborted) stop.abort();
  signal?.addEventListener('abort', () => stop.abort());

  const { reply, text } = await send(site.supabaseUrl + path, {
    method: body ? 'POST' : 'GET',
    headers: {
      apikey: site.publishableKey,
      ...(body && { 'content-type': 'application/json' }),
      ...(accessToken && { authorization: `Bearer ${accessToken}` }),
    },
    body: body && JSON.stringify(body),
    signal: stop.signal,
  })
    .then(async (sent) => ({ reply: sent, text: await sent.text() }))
    .catch((error: Error) => Promise.reject(noReply(error.name)))
    .finally(() => clearTimeout(timer));

  let data: unknown;
  try {
    data = JSON.parse(text || 'null');
  } catch {
    // Such as a gateway's page, or that of a network's sign-in.
    throw new ApiError(reply.status, '', '');
  }
  return unwrapResponse<Data>(reply, data);
}
