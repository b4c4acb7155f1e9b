import { CRAWLER_PATHS } from '#config/crawlers.ts';
import { paths } from '#config/paths.ts';
import type { SiteConfig } from '#config/site-config.ts';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { factsUpdatedAt } from '#domain/tool-fields.ts';
import {
  renderFeed,
  renderLlmsText,
  renderRobots,
  renderSitemap,
  renderSitemapIndex,
} from '#prerender/documents.ts';
import { directoryPage, toolIndexPage } from '#prerender/list-pages.ts';
import type { DirectorySummary } from '#prerender/types.ts';
import type { Catalogue } from './catalogue.ts';

/** How many entries each long list holds. The sitemap's is its protocol's limit for one file. */
const LIST_SIZES = { sitemap: 50_000, llms: 5000, toolIndex: 500 };
export type ListSizes = typeof LIST_SIZES;

const otherPaths = ({ categories }: DirectorySummary) => [
  paths.home,
  ...Object.values(STATIC_PAGES).map(({ path }) => path),
  ...categories.map(({ slug }) => paths.category(slug)),
];

/** What the build writes and the handler serves. Each gives undefined for what does not exist. */
export function sitePages(site: SiteConfig, catalogue: Catalogue, sizes = LIST_SIZES) {
  const indexPageCount = ({ tool_count: count }: DirectorySummary) =>
    Math.max(1, Math.ceil(count / sizes.toolIndex));

  function sitemapParts(home: DirectorySummary) {
    const count = Math.ceil((otherPaths(home).length + home.tool_count) / sizes.sitemap);
    return Array.from({ length: count > 1 ? count : 0 }, (_, index) => CRAWLER_PATHS.sitemapPart(index + 1));
  }

  async function sitemap(home: DirectorySummary, first: number) {
    const others = otherPaths(home);
    const entries = others.slice(first, first + sizes.sitemap).map((path) => ({ path }));
    const tools = await catalogue.listed(Math.max(0, first - others.length), sizes.sitemap - entries.length);
    return renderSitemap(site, [
      ...entries,
      ...tools.map((tool) => ({ path: paths.tool(tool), updatedAt: factsUpdatedAt(tool) })),
    ]);
  }

  return {
    indexPageCount,
    sitemapParts,

    async category(slug: string) {
      const summary = await catalogue.category(slug);
      const category = summary?.categories.find((each) => each.slug === slug);
      return summary && category ? directoryPage(site, summary, category) : undefined;
    },

    async toolIndex(page: number) {
      const pageCount = indexPageCount(await catalogue.home());
      if (page > pageCount) return undefined;
      const tools = await catalogue.index((page - 1) * sizes.toolIndex, sizes.toolIndex);
      return toolIndexPage(site, tools, page, pageCount);
    },

    /** The files that are not HTML. */
    async document(path: string) {
      if (path === CRAWLER_PATHS.robots) return renderRobots(site);
      if (path === CRAWLER_PATHS.feed) return renderFeed(site, await catalogue.newest());
      const home = await catalogue.home();
      if (path === CRAWLER_PATHS.llms)
        return renderLlmsText(site, home, await catalogue.index(0, sizes.llms));
      const parts = sitemapParts(home);
      if (path === CRAWLER_PATHS.sitemap)
        return parts.length > 0 ? renderSitemapIndex(site, parts) : sitemap(home, 0);
      return parts.includes(path) ? sitemap(home, parts.indexOf(path) * sizes.sitemap) : undefined;
    },
  };
}
