import { site } from '#config/site.ts';
import { noReply, unwrapResponse } from './api-error.ts';

const TIMEOUT_MS = 45_000;

export interface CallOptions {
  signal?: AbortSignal;
  timeoutMs?: number;
  accessToken?: string;
}

/** Posts to an edge function without loading supabase-js. */
export async function callFunction<Data>(
  name: string,
  body: object,
  { signal, accessToken, timeoutMs = TIMEOUT_MS }: CallOptions = {},
) {
  const response = await fetch(`${site.supabaseUrl}/functions/v1/${name}`, {
    method: 'POST',
    headers: {
      apikey: site.publishableKey,
      'content-type': 'application/json',
      ...(accessToken && { authorization: `Bearer ${accessToken}` }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(signal ? [signal] : [])]),
  }).catch((error: Error) => {
    throw noReply(error.name);
  });
  return unwrapResponse<Data>(response, await response.json().catch(() => null));
}
