import { Hono, type Context, type HonoRequest } from 'hono';
import { CRAWLER_PATHS } from '#config/crawlers.ts';
import { LIVE_TIMING } from '#config/drawn-page.ts';
import { OFFLINE_COPY } from '#config/offline-copy.ts';
import { paths, ROUTES } from '#config/paths.ts';
import { resolveSite, type SiteConfig } from '#config/site-config.ts';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { IDENTITY_FILES } from '#prerender/identity-files.ts';
import { staticPage } from '#prerender/list-pages.ts';
import { renderPage, renderPlainApp } from '#prerender/render-page.ts';
import type { DrawScreen, Page } from '#prerender/types.ts';
import { withDeadline } from '../../supabase/functions/_shared/server/net/deadline.ts';
import { withSiteConfig } from '../html.ts';
import type { Catalogue } from './catalogue.ts';
import { currentSite } from './current-site.ts';
import { sitePages, type ListSizes } from './site-pages.ts';
import { toolPages, type Found } from './tool-pages.ts';

/** A visitor waits this long for a page's data before getting the plain app. */
const PAGE_PATIENCE_MS = 3000;
const UNINDEXED_PATH = new RegExp(
  `^(${[paths.admin, paths.adminPortal, paths.account, paths.sponsorReport, paths.submissionStatus, paths.maker, ROUTES.search].join('|')})(/|$)`,
  'i',
);
const NUMBER = /^[1-9]\d{0,8}$/;
/** A missing script must fail as one, rather than arrive as a page. */
const FILE_PATH = /^\/(assets|logos|_)/;
/** The app's router ignores case and a closing slash. */
const APP_PATH = new RegExp(`^(${Object.values(ROUTES).join('|').replace(/:\w+/g, '[^/]+')})/*$`, 'i');
const FRESH = { 'cache-control': 'no-cache' };
/** For what stands in for a page, which no cache may keep as that page. */
const STOPGAP = { 'cache-control': 'no-store' };
const NO_INDEX = { 'x-robots-tag': 'noindex, nofollow' };
const DOCUMENT_TYPES = {
  [CRAWLER_PATHS.robots]: 'text/plain',
  [CRAWLER_PATHS.llms]: 'text/plain',
  [CRAWLER_PATHS.feed]: 'application/atom+xml',
  [CRAWLER_PATHS.sitemap]: 'application/xml',
  '/:part{sitemap-\\d+\\.xml}': 'application/xml',
};

/** A build holds these, but the handler makes them from the settings of the moment. */
export const HANDLED_FILES = [
  '/index.html',
  CRAWLER_PATHS.plainApp,
  ...IDENTITY_FILES.map(({ path }) => path),
];

const cacheRule = ({ saved }: SiteConfig) => (saved ? FRESH : STOPGAP);
const unreadable = (context: Context) => context.text('The catalogue cannot be read just now.', 503, STOPGAP);

interface PageRoutesOptions {
  /** Its `siteUrl` is set. No address is ever taken from a request. */
  site: SiteConfig;
  catalogue: Catalogue;
  /** The built index.html. */
  shell: () => string;
  /** Of the same build. If it gives none, pages have their tags and nothing drawn. */
  drawer: () => Promise<DrawScreen> | DrawScreen | undefined;
  sizes?: ListSizes;
  /** How long the owner's settings, once read, serve other requests too. */
  keepsSiteMs?: number;
}

type Pages = ReturnType<typeof sitePages> & ReturnType<typeof toolPages>;

type Finder = (pages: Pages, request: HonoRequest<'/:id/:slug/:tag/:page'>) => Promise<Found>;

const FINDERS: Record<string, Finder> = {
  [paths.home]: (pages) => pages.home(),
  '/index.html': (pages) => pages.home(),
  [ROUTES.tool]: (pages, request) => pages.tool(request.param('id')),
  [ROUTES.alternatives]: (pages, request) => pages.alternatives(request.param('id')),
  [ROUTES.compare]: (pages, request) => pages.comparison(request.query('tools')),
  [ROUTES.category]: (pages, request) => pages.category(request.param('slug')),
  [ROUTES.collection]: (pages, request) => pages.collection(request.param('slug')),
  [ROUTES.tag]: (pages, request) => pages.tag(request.param('tag')),
  '/all-tools/:page': async (pages, request) => {
    const page = request.param('page');
    return NUMBER.test(page) ? pages.toolIndex(Number(page)) : undefined;
  },
};

/** The addresses that need the drawer. */
export const DRAWN_ROUTES = [...Object.keys(FINDERS), ...Object.values(STATIC_PAGES).map(({ path }) => path)];

/** Every address that is not a file, from live data. `toolatlas start` and the Worker both serve with it. */
export function pageRoutes({ site: given, catalogue, shell, drawer, sizes, keepsSiteMs }: PageRoutesOptions) {
  const readConfig = currentSite(given, catalogue, keepsSiteMs);
  function pagesOf(config: Promise<SiteConfig>): Pages {
    const site = config.then((each) => resolveSite(each));
    return { ...sitePages(site, catalogue, sizes), ...toolPages(site, catalogue) };
  }

  function sendPlainApp(context: Context, config: SiteConfig, status: 200 | 404 = 200, headers = {}) {
    const body = renderPlainApp(withSiteConfig(shell(), config), resolveSite(config));
    return context.html(body, status, { ...cacheRule(config), ...headers });
  }

  async function sendPage(context: Context, config: SiteConfig, page: Page) {
    const drawn = (await drawer())?.(config, page);
    if (!drawn && page.screen.kind === 'index') return unreadable(context);
    const body = renderPage(withSiteConfig(shell(), config), resolveSite(config), page, drawn);
    return context.html(body, 200, {
      ...cacheRule(config),
      'server-timing': `${LIVE_TIMING};desc=${Date.now()}`,
    });
  }

  async function answer(context: Context, find: (pages: Pages) => Promise<Found>) {
    const config = readConfig();
    const plainApp = async (status: 200 | 404, headers = {}) =>
      sendPlainApp(context, await config, status, headers);
    // Postgres refuses a null character as text.
    if (/\0|%00/.test(context.req.path)) return plainApp(404);
    try {
      const page = await withDeadline(PAGE_PATIENCE_MS, () => find(pagesOf(config)));
      if (!page) return await plainApp(404);
      if (page === 'unlisted') return await plainApp(200, NO_INDEX);
      if ('movedTo' in page) return context.body(null, 301, { ...FRESH, location: page.movedTo });
      return await sendPage(context, await config, page);
    } catch (error) {
      console.error(`The plain app stands in for ${JSON.stringify(context.req.path)}. ${String(error)}`);
      // The app has its own retries, messages and offline copy.
      return plainApp(200, STOPGAP);
    }
  }

  const routes = new Hono();
  for (const [path, type] of Object.entries(DOCUMENT_TYPES)) {
    routes.get(path, async (context) => {
      const config = readConfig();
      const text = await pagesOf(config)
        .document(context.req.path)
        .catch(() => null);
      // An empty sitemap would tell a crawler that the tools are gone.
      if (text === null) return unreadable(context);
      if (text === undefined) return context.notFound();
      return context.body(text, 200, {
        ...cacheRule(await config),
        'content-type': `${type}; charset=utf-8`,
      });
    });
  }
  for (const { path, type, render } of IDENTITY_FILES) {
    routes.get(path, async (context) => {
      const config = await readConfig();
      return context.body(render(resolveSite(config)), 200, { ...cacheRule(config), 'content-type': type });
    });
  }
  for (const info of Object.values(STATIC_PAGES)) {
    routes.get(info.path, async (context) => {
      const config = await readConfig();
      return sendPage(context, config, staticPage(resolveSite(config), info));
    });
  }
  for (const [route, find] of Object.entries(FINDERS))
    routes.get(route, (context) => answer(context, (pages) => find(pages, context.req)));
  return routes
    .get(OFFLINE_COPY.path, async (context) => {
      const copy = await catalogue.offlineCopy().catch(() => undefined);
      if (!copy?.body) return unreadable(context);
      return context.body(copy.body, 200, { ...FRESH, ...NO_INDEX, 'content-type': 'application/json' });
    })
    .get(CRAWLER_PATHS.plainApp, async (context) => sendPlainApp(context, await readConfig()))
    .get('*', async (context) => {
      const { path } = context.req;
      if (FILE_PATH.test(path)) return context.notFound();
      const headers = UNINDEXED_PATH.test(path) ? NO_INDEX : {};
      return sendPlainApp(context, await readConfig(), APP_PATH.test(path) ? 200 : 404, headers);
    });
}
