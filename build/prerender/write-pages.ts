import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CRAWLER_PATHS } from '#config/crawlers.ts';
import { OFFLINE_COPY } from '#config/offline-copy.ts';
import { resolveSite, type Site, type SiteConfig } from '#config/site-config.ts';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { staticPage } from '#prerender/list-pages.ts';
import { renderPage, renderPlainApp } from '#prerender/render-page.ts';
import type { DrawScreen, Page } from '#prerender/types.ts';
import type { Catalogue } from './catalogue.ts';
import { sitePages } from './site-pages.ts';
import { writeToolPages } from './write-tool-pages.ts';

const FILE_NAME = /^[\p{L}\p{M}\p{N} +&]+$/u;

function write(folder: string, path: string, text: string) {
  const file = join(folder, decodeURIComponent(path));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

const readShell = (folder: string) => readFileSync(join(folder, 'index.html'), 'utf8');
const countFiles = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()).length;

/** With no rule of its own, a static host answers an unknown address with 404.html. */
export function writePlainApp(folder: string, site: Site) {
  const html = site.siteUrl ? renderPlainApp(readShell(folder), site) : readShell(folder);
  for (const path of [CRAWLER_PATHS.plainApp, '/404.html']) write(folder, path, html);
}

/** The few files that come from the catalogue and are not pages. */
export async function writeDocuments(folder: string, site: Site, catalogue: Catalogue) {
  write(folder, OFFLINE_COPY.path, await (await catalogue.offlineCopy()).text());
  if (!site.siteUrl) return;
  const pages = sitePages(site, catalogue);
  const { robots, feed, llms, sitemap } = CRAWLER_PATHS;
  for (const path of [robots, feed, llms, sitemap, ...(await pages.sitemapParts())]) {
    const text = await pages.document(path);
    if (text) write(folder, path, text);
  }
}

/** Writes `tag/seo.html` and the like, since `tag/seo/index.html` makes hosts redirect to a trailing slash. */
export async function writePages(
  folder: string,
  config: SiteConfig,
  catalogue: Catalogue,
  draw: DrawScreen,
  maxFiles: number,
) {
  const [shell, site] = [readShell(folder), resolveSite(config)];
  // Every list's page holds the overview, which is read once for all of them.
  const [overview, home] = await Promise.all([catalogue.overview(), catalogue.summary()]);
  const pages = sitePages(site, { ...catalogue, overview: () => Promise.resolve(overview) });
  function writePage(page: Page | undefined, otherPath?: string) {
    if (!page) return;
    const html = renderPage(shell, site, page, draw(config, page));
    write(folder, `${page.path === '/' ? '/index' : page.path}.html`, html);
    if (otherPath) write(folder, `${otherPath}.html`, html);
  }

  writePage(await pages.home());
  for (const info of Object.values(STATIC_PAGES)) writePage(staticPage(site, info));
  for (const { slug } of home.categories) writePage(await pages.category(slug));
  for (const { slug } of await catalogue.collections()) writePage(await pages.collection(slug));
  for (let page = 1; page <= pages.indexPageCount(home); page++) writePage(await pages.toolIndex(page));

  // A tag is anyone's text, and only some of that can name a file.
  for (const tag of await pages.tags()) if (FILE_NAME.test(tag)) writePage(await pages.tag(tag));

  return writeToolPages(site, catalogue, maxFiles - countFiles(folder), writePage);
}
