// Runs on Cloudflare, so nothing here or in what it imports may use Node.
import { Hono } from 'hono';
import type { SiteConfig } from '#config/site-config.ts';
import { formatNumber } from '#lib/format.ts';
import type { DrawScreen } from '#prerender/types.ts';
import { openCatalogue } from '../prerender/catalogue.ts';
import { pageRoutes } from '../prerender/page-routes.ts';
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

/** Answers every request that matches no file. */
export function createWorker({ site, shell, headers, version }: WorkerSettings, draw: DrawScreen) {
  // The first number formatted loads the locale's data. Starting up has a second for that, and a request has not.
  formatNumber(0);
  return new Hono()
    .use(async (context, next) => {
      await next();
      for (const [name, value] of Object.entries(headers)) context.header(name, value);
    })
    .get('*', edgeCache(version))
    .route(
      '/',
      pageRoutes({
        site,
        catalogue: openCatalogue(site),
        shell: () => shell,
        drawer: () => draw,
        sizes: SIZES,
        keepsSiteMs: KEEPS_SITE_MS,
      }),
    );
}
