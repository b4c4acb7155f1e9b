// Runs on Cloudflare, so nothing here or in what it imports may use Node.
import { Hono } from 'hono';
import type { SiteConfig } from '#config/site-config.ts';
import type { DrawScreen } from '#prerender/types.ts';
import { withDeadline } from '../../supabase/functions/_shared/server/net/deadline.ts';
import { openCatalogue } from '../prerender/catalogue.ts';
import { DRAWN_ROUTES, pageRoutes } from '../prerender/page-routes.ts';
import { edgeCache } from './edge-cache.ts';

/** The free plan gives a request 10 ms of processor time. `npm run bench -- worker` measures these against it. */
const SIZES = { sitemap: 200, tags: 200, llms: 200, toolIndex: 200 };
/** Spares the backend a read for each of one visit's page, favicon and manifest. */
const KEEPS_SITE_MS = 10_000;

export interface WorkerSettings {
  site: SiteConfig;
  /** The built index.html, with the site's settings. */
  shell: string;
  /** Cloudflare applies `_headers` to files only. */
  headers: Record<string, string>;
  /** Differs whenever the others do. */
  version: string;
}

const VERSION_HEADER = 'x-site-version';
/** Longer than the handler waits for the backend. */
const DRAWER_PATIENCE_MS = 5000;

interface Bindings {
  DRAWER: { idFromName: (name: string) => unknown; get: (id: unknown) => { fetch: typeof fetch } };
}

const routesOf = ({ site, shell }: WorkerSettings, draw?: DrawScreen) =>
  pageRoutes({
    site,
    catalogue: openCatalogue(site),
    shell: () => shell,
    drawer: () => draw,
    sizes: SIZES,
    keepsSiteMs: KEEPS_SITE_MS,
  });

/**
 * Drawing a page takes more than the Worker's 10 ms, and a Durable Object is allowed 30 s. This one stores nothing.
 * For some seconds after a deploy it may still be the last version, whose pages name scripts that are gone.
 */
export const createDrawer = (settings: WorkerSettings, draw: DrawScreen) =>
  class {
    routes = routesOf(settings, draw);

    fetch(request: Request) {
      const isCurrent = request.headers.get(VERSION_HEADER) === settings.version;
      return isCurrent ? this.routes.fetch(request) : new Response(null, { status: 503 });
    }
  };

/** Answers every request that matches no file. If the drawer fails, a page has its tags and is left to the app. */
export function createWorker(settings: WorkerSettings) {
  const { headers, version } = settings;
  return new Hono<{ Bindings: Bindings }>()
    .use(async (context, next) => {
      await next();
      for (const [name, value] of Object.entries(headers)) context.header(name, value);
    })
    .get('*', edgeCache(version))
    .on('GET', DRAWN_ROUTES, async ({ env, req: { url } }, next) => {
      const reply = await withDeadline(DRAWER_PATIENCE_MS, async () =>
        env.DRAWER.get(env.DRAWER.idFromName(version)).fetch(url, {
          headers: { [VERSION_HEADER]: version },
          redirect: 'manual',
        }),
      ).catch(() => undefined);
      return reply && reply.status < 500 ? new Response(reply.body, reply) : next();
    })
    .route('/', routesOf(settings));
}
