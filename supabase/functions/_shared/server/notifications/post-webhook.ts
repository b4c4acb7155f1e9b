import { guardedFetch } from '../net/guarded-fetch.ts';
import type { Network } from '../net/network.ts';
import { DeliveryError } from './delivery-error.ts';

/** These are about the body. Any other refusal is about the address, which the owner can mend. */
const REFUSES_THE_BODY = [400, 413, 422];

/** Throws a `DeliveryError` unless it is accepted. The reply is not read, since it may repeat the address. */
export async function postWebhook(url: string, body: object, network: Network) {
  const reply = await guardedFetch(url, {
    network,
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: '*/*', 'user-agent': 'Directory-Notifications/1' },
    body: JSON.stringify(body),
    maxBytes: 0,
  });
  if (!reply.ok) throw new DeliveryError('channel', `The webhook could not be reached. ${reply.message}`);
  if (reply.status >= 200 && reply.status < 300) return;
  throw new DeliveryError(
    REFUSES_THE_BODY.includes(reply.status) ? 'never' : 'channel',
    `The webhook answered with status ${reply.status}.`,
  );
}
