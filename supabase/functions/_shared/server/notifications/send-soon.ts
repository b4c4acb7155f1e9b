import type { Dependencies } from '../dependencies.ts';

/** Supabase stops a function once it has answered, unless it is told what to wait for. */
const { EdgeRuntime } = globalThis as { EdgeRuntime?: { waitUntil(work: Promise<unknown>): void } };

/** Has the `notify` function send what waits, without holding up a reply. If that fails, the scheduler does it. */
export function sendSoon({ env, api }: Dependencies) {
  if (env.TOOLATLAS_OFFLINE === '1') return;
  const call = api
    .fetch(`${api.url}/functions/v1/notify`, {
      method: 'POST',
      headers: { apikey: api.secretKey, 'content-type': 'application/json' },
      body: JSON.stringify({ action: 'send' }),
    })
    .then((response) => response.body?.cancel())
    .catch(console.error);
  EdgeRuntime?.waitUntil(call);
}
