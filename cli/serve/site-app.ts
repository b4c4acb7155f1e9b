import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import type { SiteConfig } from '#config/site-config.ts';
import { openCatalogue } from '../../build/prerender/catalogue.ts';
import { loadDrawer } from '../../build/prerender/load-drawer.ts';
import { HANDLED_FILES, pageRoutes } from '../../build/prerender/page-routes.ts';
import { securityHeaders } from '../../build/security-headers.ts';
import { isBackendPath, type Backend } from '../../supabase/local/backend.ts';
import { staticFiles } from './static-files.ts';

interface SiteAppOptions {
  buildFolder: string;
  site: SiteConfig;
  /** Absent when the site talks to a Supabase project. */
  backend?: Backend;
  /** Where it is served, for links when the site has no public address. */
  url?: string;
}

/** What a static host and a Supabase project would serve, on one origin. */
export function createSiteApp({ buildFolder, site, backend, url = '' }: SiteAppOptions) {
  const readShell = () => readFileSync(join(buildFolder, 'index.html'), 'utf8');
  const headers = Object.entries(securityHeaders(readShell(), site));
  const serveFile = staticFiles(buildFolder);
  const api = backend?.dependencies.api;
  const pages = pageRoutes({
    site: { ...site, siteUrl: site.siteUrl || url },
    catalogue: openCatalogue({ ...site, supabaseUrl: api?.url ?? site.supabaseUrl }, api?.fetch),
    shell: readShell,
    drawer: () => loadDrawer(buildFolder),
  });

  return new Hono<{ Bindings: HttpBindings }>()
    .use(compress())
    .use(async (context, next) => {
      if (backend && isBackendPath(context.req.path)) {
        return backend.handle(context.req.raw, context.env.incoming.socket.remoteAddress ?? '');
      }
      await next();
      for (const [name, value] of headers) context.header(name, value);
      return undefined;
    })
    .get('*', async (context, next) => {
      const { path, raw } = context.req;
      const file = HANDLED_FILES.includes(path) ? undefined : await serveFile(raw, path);
      return file ?? next();
    })
    .route('/', pages);
}
