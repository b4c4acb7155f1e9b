// What a visit takes from the backend, for the benchmark and for the test that holds the figure.
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import type { HttpBindings } from '@hono/node-server';
import { claimPort } from '../cli/serve/start-site.ts';
import type { Backend } from '../supabase/local/backend.ts';

export const MOST_VISIT_BYTES = 25_000;

export interface Reply {
  method: string;
  /** The RPC, table or function. */
  name: string;
  /** As written to the socket: the status line, the headers and the compressed body. */
  bytes: number;
}

export type Gateway = Awaited<ReturnType<typeof startGateway>>;

export const totalBytes = (replies: Reply[]) => replies.reduce((sum, { bytes }) => sum + bytes, 0);

/** The backend on an origin of its own, as a project is: browsers send preflights, and replies are compressed. */
export async function startGateway(backend: Pick<Backend, 'handle'>) {
  const port = await claimPort(0);
  const gateway = {
    ...port,
    replies: [] as Reply[],
    /** Answers in the backend's place while it is set. */
    fault: undefined as (() => Response | Promise<Response>) | undefined,
  };

  port.answerWith(async (request, bindings) => {
    const { incoming, outgoing } = bindings as HttpBindings;
    const { socket } = incoming;
    const before = socket.bytesWritten;
    const name = new URL(request.url).pathname.split('/').at(-1) ?? '';
    outgoing.once('finish', () =>
      gateway.replies.push({ method: request.method, name, bytes: socket.bytesWritten - before }),
    );

    const reply = await (gateway.fault?.() ?? backend.handle(request, '127.0.0.1'));
    if (!reply.body || !request.headers.get('accept-encoding')?.includes('gzip')) return reply;
    const packed = new Response(new Uint8Array(gzipSync(await reply.arrayBuffer())), reply);
    packed.headers.delete('content-length');
    packed.headers.set('content-encoding', 'gzip');
    return packed;
  });
  return gateway;
}

/** A new browser opens the home page, opens a tool after 20 s, and leaves at 60 s. Returns the backend's replies. */
export async function oneMinuteVisit(page: Page, url: string, gateway: Gateway) {
  const first = gateway.replies.length;
  const open = new Set<unknown>();
  page.on('request', (request) => open.add(request));
  page.on('requestfinished', (request) => open.delete(request));
  page.on('requestfailed', (request) => open.delete(request));
  const recorded = () => page.waitForResponse('**/record-visit');

  // Playwright's clock hides the page's timing, by which the app knows that its data needs no second read.
  await page.context().addInitScript('window.entries = performance.getEntriesByType.bind(performance)');
  await page.clock.install();
  await page.context().addInitScript('performance.getEntriesByType = window.entries');
  await Promise.all([recorded(), page.goto(url)]);
  await page.waitForFunction(() => localStorage.getItem('cachedOverview'));
  await page.clock.fastForward(20_000);
  await Promise.all([
    recorded(),
    page
      .getByRole('link', { name: /Learn More/ })
      .first()
      .click(),
  ]);
  await page.locator('main a.btn-primary[target]').first().waitFor();
  await Promise.all([recorded(), page.clock.fastForward(40_000)]);
  while (open.size > 0) await page.evaluate(() => {});
  return gateway.replies.slice(first);
}
