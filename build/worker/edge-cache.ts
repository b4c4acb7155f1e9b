import type { HonoRequest, MiddlewareHandler } from 'hono';
import { OFFLINE_COPY } from '#config/offline-copy.ts';
import { ROUTES } from '#config/paths.ts';
import { comparedIds } from '../prerender/tool-pages.ts';

/** Browsers correct the offline copy themselves, and every data centre's refill of it is the backend's egress. */
const KEPT_SECONDS = { page: 60, copy: 86_400, outdatedCopy: 600 };
/** Holds the browser's `cache-control` while the edge's own stands in its place. */
const FOR_BROWSER = 'x-browser-cache-control';
const KEPT_AT = 'x-kept-at';

/** Anyone can say that the copy is outdated, so it is believed only of one that has been kept a while. */
const isOutdated = (request: HonoRequest, kept: Response) =>
  request.header(OFFLINE_COPY.outdatedHeader) !== undefined &&
  Date.now() - Number(kept.headers.get(KEPT_AT)) > KEPT_SECONDS.outdatedCopy * 1000;

/**
 * Keeps replies in the data centre's cache. No reply depends on a header, nor on a query string but for a comparison's
 * ids, so a visitor can neither go around the cache nor choose what it holds. The version is in the key, since the
 * cache outlives a deploy and an older page names scripts that are gone.
 */
export const edgeCache =
  (version: string): MiddlewareHandler =>
  async (context, next) => {
    const { req: request } = context;
    const cache = await caches.open('pages');
    const ids = request.path === ROUTES.compare ? comparedIds(request.query('tools')) : [];
    const key = `${new URL(request.url).origin}/${version}/${encodeURIComponent(request.path)}/${ids.join()}`;
    const kept = await cache.match(key).catch(() => undefined);
    if (kept && !isOutdated(request, kept)) {
      const reply = new Response(kept.body, kept);
      reply.headers.set('cache-control', kept.headers.get(FOR_BROWSER) ?? '');
      for (const name of [FOR_BROWSER, KEPT_AT]) reply.headers.delete(name);
      return reply;
    }

    await next();
    const rule = context.res.headers.get('cache-control');
    if (rule && rule !== 'no-store') {
      const copy = new Response(context.res.clone().body, context.res);
      const seconds = request.path === OFFLINE_COPY.path ? KEPT_SECONDS.copy : KEPT_SECONDS.page;
      copy.headers.set('cache-control', `max-age=${seconds}`);
      // It would tell the app that the page's verdicts are the server's latest.
      copy.headers.delete('server-timing');
      copy.headers.set(FOR_BROWSER, rule);
      copy.headers.set(KEPT_AT, String(Date.now()));
      context.executionCtx.waitUntil(cache.put(key, copy));
    }
    return undefined;
  };
