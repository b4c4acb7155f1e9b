// Compiled on its own into /sw.js by build/service-worker-plugin.ts, so it can import nothing.

declare const VERSION: string;
declare const ENTRY: string;
declare const FILES: string[];

// TypeScript cannot load the worker's types beside the DOM's.
interface WorkerEvent {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (reply: Promise<Response>) => void;
}
declare const self: {
  addEventListener: (type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void) => void;
  skipWaiting: () => Promise<void>;
  clients: { claim: () => Promise<void> };
};

const SHELL = '/';
/** The home page holds a summary of itself, so the shell comes from here. */
const PLAIN_APP = '/app.html';
const APP_CACHE = `app-${VERSION}`;
const LOGO_CACHE = 'logos';
const MAX_LOGOS = 500;
const PATIENCE_MS = 5000;
/** This build's, and the one before, which tabs that are still open may be running. */
const BUILDS_KEPT = 2;

const stored = (path: string, cacheName?: string) => caches.match(path, { cacheName, ignoreVary: true });

/** Only a page of this build will do: another's scripts are not in the cache. */
async function keepShell() {
  const page = await fetch(PLAIN_APP, { cache: 'no-cache' });
  if (!page.ok || !(await page.clone().text()).includes(ENTRY)) return false;
  // Some hosts redirect to /app, and a browser will not navigate to a redirected reply.
  await (await caches.open(APP_CACHE)).put(SHELL, new Response(page.body, page));
  return true;
}

async function install() {
  try {
    if (!(await keepShell())) throw new Error('The site has changed.');
    await (await caches.open(APP_CACHE)).addAll(FILES);
  } catch (error) {
    await caches.delete(APP_CACHE);
    throw error;
  }
  await self.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith('app-') && name !== APP_CACHE);
  await Promise.all(others.slice(0, 1 - BUILDS_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function networkFirst(sent: Promise<Response>, fallback: string) {
  const reply = await Promise.race([
    sent.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  // Cloudflare's free plan answers 429 once the day's requests are used up.
  return reply && reply.status < 500 && reply.status !== 429
    ? reply
    : ((await stored(fallback, APP_CACHE)) ?? sent);
}

function page(event: WorkerEvent, path: string) {
  const sent = fetch(event.request);
  // The shell holds the site's settings, which can change without a new build.
  if (path === SHELL) event.waitUntil(sent.then(keepShell).catch(() => {}));
  return networkFirst(sent, SHELL);
}

async function keepLogo(path: string, reply: Response) {
  if (!reply.ok || !reply.headers.get('content-type')?.startsWith('image/')) return;
  const cache = await caches.open(LOGO_CACHE);
  await cache.put(path, reply);
  await Promise.all((await cache.keys()).slice(0, -MAX_LOGOS).map((key) => cache.delete(key)));
}

async function logo(event: WorkerEvent, path: string) {
  const sent = fetch(event.request);
  event.waitUntil(sent.then((reply) => keepLogo(path, reply.clone())).catch(() => {}));
  return (await stored(path, LOGO_CACHE)) ?? sent;
}

function replyTo(event: WorkerEvent) {
  const { request } = event;
  const { origin, pathname: path } = new URL(request.url);
  const isApi = /^\/(rest|auth|functions|storage)\/v1(\/|$)/.test(path);
  if (request.method !== 'GET' || origin !== location.origin || isApi) return undefined;

  if (path.startsWith('/assets/')) return stored(path).then((file) => file ?? fetch(request));
  if (path.startsWith('/logos/')) return logo(event, path);
  if (FILES.includes(path)) return networkFirst(fetch(request), path);
  return request.mode === 'navigate' && !path.includes('.') ? page(event, path) : undefined;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const reply = replyTo(event);
  if (reply) event.respondWith(reply);
});

export {};
