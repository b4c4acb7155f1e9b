import type { QueryClient } from '@tanstack/react-query';
import { sendThrough } from '../rest-client.ts';
import { noteVerdicts, toolsIn } from '../safety/seen-verdicts.ts';
import { toolKeys } from '../tools/keys.ts';
import { outage } from './outage.ts';

/** How long a read waits for the server before the mirror answers: at first, and during an outage. */
const PATIENCE_MS = 10_000;
const OUTAGE_PATIENCE_MS = 1000;
const MIRRORED =
  /\/rpc\/(list_tools|get_tool|get_alternatives|get_overview|get_trending|compare_tools)(\?|$)/;

const HAS_VERDICTS = /\/rpc\/(watch_tools|get_mirror_tools|get_collection)$/;

const urlOf = (input: RequestInfo | URL) => (input instanceof Request ? input.url : input.toString());

/** A fetch that takes note of the server's verdicts, so that no older copy can overrule them. */
const notingVerdicts =
  (send: typeof fetch): typeof fetch =>
  async (input, init) => {
    const askedAt = Date.now();
    const reply = await send(input, init);
    if (reply.ok && [MIRRORED, HAS_VERDICTS].some((names) => names.test(urlOf(input)))) {
      void reply
        .clone()
        .json()
        .then(
          (data) => noteVerdicts(toolsIn(data), askedAt),
          () => {},
        );
    }
    return reply;
  };

/** A fetch in which the mirror answers those reads of the catalogue that the server does not. */
const withMirror =
  (send: typeof fetch): typeof fetch =>
  async (input, init) => {
    const url = urlOf(input);
    if (!MIRRORED.test(url)) return send(input, init);

    // `onLine` alone is not enough: a backend on this machine answers without a network.
    const sent = outage.get() && !navigator.onLine ? Promise.reject(new TypeError()) : send(input, init);
    const reply = await new Promise<Response | void>((resolve) => {
      const timer = setTimeout(resolve, outage.get() ? OUTAGE_PATIENCE_MS : PATIENCE_MS);
      void sent.then(resolve, () => resolve()).then(() => clearTimeout(timer));
    });
    if (init?.signal?.aborted) return sent;
    if (reply && reply.status < 500) {
      if (outage.get()?.url === url) outage.set(undefined);
      return reply;
    }

    const read = { url, init };
    const mirror = await import('./answer-read.ts').catch(console.warn);
    outage.set(read);
    return mirror?.answerRead(read, reply?.status) ?? sent;
  };

/** Lets what the browser has stored stand in for the server. No other part of data/ knows of that. */
export function withOfflineCopy(queryClient: QueryClient) {
  sendThrough((send) => withMirror(notingVerdicts(send)));
  // Whatever was read during an outage came from the mirror, or failed.
  outage.subscribe(() => {
    if (!outage.get()) void queryClient.invalidateQueries({ queryKey: toolKeys.all });
  });
  return queryClient;
}
