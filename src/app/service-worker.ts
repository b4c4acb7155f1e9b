// Compiled on its own into /sw.js by build/service-worker-plugin.ts, so it can import nothing.

declare const VERSION: string;
declare const ENTRY: string;
declare const CONFIG_META_NAME: string;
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
  clients: {
    claim: () => Promise<void>;
    matchAll: (options: { includeUncontrolled: true }) => Promise<{ url: string }[]>;
  };
};

const SHELL = '/';
/** The home page comes drawn, so the shell comes from here. */
const PLAIN_APP = '/app.html';
const SETTINGS_TAG = new RegExp(`name="${CONFIG_META_NAME}" content="[^"]*"`);
const APP_CACHE = `app-${VERSION}`;
const PAGE_CACHE = `pages-${VERSION}`;
const MAX_PAGES = 30;
const LOGO_CACHE = 'logos';
const MAX_LOGOS = 500;
const PATIENCE_MS = 5000;
/** This build's, and the one before, which tabs that are still open may be running. */
const BUILDS_KEPT = 2;

const stored = (path: string, cacheName?: string) => caches.match(path, { cacheName, ignoreVary: true });

/** The site says so of a page that it made while it could not read the backend. */
const isStopgap = ({ headers }: Response) => headers.get('cache-control') === 'no-store';

/** Only a page of this build will do: another's scripts are not in the cache. */
async function keepShell() {
  const page = await fetch(PLAIN_APP, { cache: 'no-cache' });
  if (isStopgap(page) && (await stored(SHELL, APP_CACHE))) return true;
  if (!page.ok || !(await page.clone().text()).includes(ENTRY)) return false;
  // Some hosts redirect to /app, and a browser will not navigate to a redirected reply.
  await (await caches.open(APP_CACHE)).put(SHELL, new Response(page.body, page));
  return true;
}

async function keepAtMost(most: number, cacheName: string, path: string, reply: Response) {
  const cache = await caches.open(cacheName);
  await cache.put(path, reply);
  await Promise.all((await cache.keys()).slice(0, -most).map((key) => cache.delete(key)));
}

// Cloudflare's free plan answers 429 once the day's requests are used up.
const isAnswer = ({ status }: Response) => status < 500 && status !== 429;

/** Keeps a drawn page for the next visit, or forgets one that the site no longer draws. */
async function keepPage(path: string, reply: Response) {
  if (!isAnswer(reply) || isStopgap(reply)) return;
  const html = await reply.text();
  if (reply.ok && !html.includes(ENTRY)) await caches.delete(PAGE_CACHE);
  else if (reply.ok && html.includes('<html data-drawn=')) {
    const copy = new Response(html, reply);
    // It would tell the app that the page's verdicts are the server's latest.
    copy.headers.delete('server-timing');
    await keepAtMost(MAX_PAGES, PAGE_CACHE, path, copy);
  } else await (await caches.open(PAGE_CACHE)).delete(path);

  // The shell holds the site's settings, which can change without a new build.
  const shell = await (await stored(SHELL, APP_CACHE))?.text();
  if (reply.ok && !shell?.includes(SETTINGS_TAG.exec(html)?.[0] ?? '')) await keepShell();
}

/** They arrived before this worker did, and the browser's own cache still has them. */
async function keepOpenPages() {
  for (const { url } of await self.clients.matchAll({ includeUncontrolled: true }))
    await keepPage(new URL(url).pathname, await fetch(url, { cache: 'force-cache' }));
}

async function install() {
  try {
    if (!(await keepShell())) throw new Error('The site has changed.');
    await (await caches.open(APP_CACHE)).addAll(FILES);
  } catch (error) {
    await caches.delete(APP_CACHE);
    throw error;
  }
  await keepOpenPages().catch(() => {});
  await self.skipWaiting();
}

async function activate() {
  const names = (await caches.keys()).filter((name) => name !== APP_CACHE && name !== PAGE_CACHE);
  const apps = names.filter((name) => name.startsWith('app-')).slice(0, 1 - BUILDS_KEPT);
  const pages = names.filter((name) => name.startsWith('pages-'));
  await Promise.all([...apps, ...pages].map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function networkFirst(sent: Promise<Response>, fallback: string) {
  const reply = await Promise.race([
    sent.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  return reply && isAnswer(reply) ? reply : ((await stored(fallback, APP_CACHE)) ?? sent);
}

/** A page that was seen before shows at once, and the app brings its data up to date. A reload waits for the site. */
async function page(event: WorkerEvent, path: string) {
  const kept = ['no-cache', 'reload'].includes(event.request.cache)
    ? undefined
    : await stored(path, PAGE_CACHE);
  const sent = fetch(event.request);
  event.waitUntil(sent.then((reply) => keepPage(path, reply.clone())).catch(() => {}));
  return kept ?? networkFirst(sent, SHELL);
}

async function keepLogo(path: string, reply: Response) {
  if (reply.ok && reply.headers.get('content-type')?.startsWith('image/'))
    await keepAtMost(MAX_LOGOS, LOGO_CACHE, path, reply);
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
