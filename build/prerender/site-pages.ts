import { CRAWLER_PATHS } from '#config/crawlers.ts';
import { FEWEST_TO_INDEX } from '#config/page-titles.ts';
import { paths } from '#config/paths.ts';
import type { Site } from '#config/site-config.ts';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { factsUpdatedAt, TOOL_LIMITS } from '#domain/tool-fields.ts';
import {
  renderFeed,
  renderLlmsText,
  renderRobots,
  renderSitemap,
  renderSitemapIndex,
} from '#prerender/documents.ts';
import { collectionPage, directoryPage, tagPage, toolIndexPage } from '#prerender/list-pages.ts';
import type { DirectorySummary } from '#prerender/types.ts';
import type { Catalogue } from './catalogue.ts';

/** How many tools or tags each long list holds. A tool has up to two of a sitemap file's 50,000 addresses. */
const LIST_SIZES = { sitemap: 20_000, tags: 1000, llms: 5000, toolIndex: 500 };
export type ListSizes = typeof LIST_SIZES;

const otherPaths = ({ categories }: DirectorySummary) => [
  paths.home,
  ...Object.values(STATIC_PAGES).map(({ path }) => path),
  ...categories.map(({ slug }) => paths.category(slug)),
];

/**
 * What the build writes and the handler serves. Each gives undefined for what does not exist. The site's settings may
 * still be on their way, so that a page's data need not wait for them.
 */
export function sitePages(site: Site | Promise<Site>, catalogue: Catalogue, sizes = LIST_SIZES) {
  const indexPageCount = ({ tool_count: count }: DirectorySummary) =>
    Math.max(1, Math.ceil(count / sizes.toolIndex));

  const tags = () => catalogue.tags(sizes.tags);

  /** None if one file will do. Else the first has every page but the tools'. */
  async function sitemapParts() {
    const count = Math.ceil((await catalogue.describedCount()) / sizes.sitemap);
    return Array.from({ length: count > 1 ? count + 1 : 0 }, (_, index) =>
      CRAWLER_PATHS.sitemapPart(index + 1),
    );
  }

  async function otherEntries() {
    const [home, common, collections] = await Promise.all([
      catalogue.summary(),
      tags(),
      catalogue.collections(),
    ]);
    return [
      ...[...new Set([...otherPaths(home), ...common.map(paths.tag)])].map((path) => ({ path })),
      ...collections
        .filter(({ tool_count }) => tool_count >= FEWEST_TO_INDEX)
        .map(({ slug, updated_at }) => ({ path: paths.collection(slug), updatedAt: updated_at })),
    ];
  }

  const toolEntries = async (part: number) =>
    (await catalogue.described(part * sizes.sitemap, sizes.sitemap)).flatMap((tool) => [
      { path: paths.tool(tool), updatedAt: factsUpdatedAt(tool) },
      ...(tool.peers >= FEWEST_TO_INDEX ? [{ path: paths.alternatives(tool.id) }] : []),
    ]);

  async function sitemap(path: string) {
    const parts = await sitemapParts();
    if (path === CRAWLER_PATHS.sitemap) {
      if (parts.length > 0) return renderSitemapIndex(await site, parts);
      return renderSitemap(await site, (await Promise.all([otherEntries(), toolEntries(0)])).flat());
    }
    const place = parts.indexOf(path);
    if (place === -1) return undefined;
    return renderSitemap(await site, await (place === 0 ? otherEntries() : toolEntries(place - 1)));
  }

  return {
    indexPageCount,
    sitemapParts,
    tags,

    async home() {
      const [overview, list] = await Promise.all([catalogue.overview(), catalogue.list()]);
      return directoryPage(await site, overview, list);
    },

    async collection(slug: string) {
      const collection = await catalogue.collection(slug);
      return collection && collectionPage(await site, collection);
    },

    async tag(slug: string) {
      const tag = slug.replaceAll('-', ' ').trim();
      if (!tag || Array.from(tag).length > TOOL_LIMITS.tag) return undefined;
      const [overview, list] = await Promise.all([catalogue.overview(), catalogue.list({ p_tag: tag })]);
      return list.total > 0 ? tagPage(await site, overview, list, tag) : undefined;
    },

    async category(slug: string) {
      const overview = await catalogue.overview();
      const category = overview.categories.find((each) => each.slug === slug);
      if (!category) return undefined;
      return directoryPage(
        await site,
        overview,
        await catalogue.list({ p_category_id: category.id }),
        category,
      );
    },

    async toolIndex(page: number) {
      const summary = await catalogue.summary();
      const pageCount = indexPageCount(summary);
      if (page > pageCount) return undefined;
      const tools = await catalogue.index((page - 1) * sizes.toolIndex, sizes.toolIndex);
      const places =
        page === 1
          ? { categories: summary.categories, collections: await catalogue.collections() }
          : { categories: [], collections: [] };
      return toolIndexPage(await site, { tools, ...places }, page, pageCount);
    },

    /** The files that are not HTML. */
    async document(path: string) {
      if (path === CRAWLER_PATHS.robots) return renderRobots(await site);
      if (path === CRAWLER_PATHS.feed) return renderFeed(await site, await catalogue.newest());
      if (path !== CRAWLER_PATHS.llms) return sitemap(path);
      return renderLlmsText(
        await site,
        await catalogue.summary(),
        await catalogue.collections(),
        await catalogue.index(0, sizes.llms),
      );
    },
  };
}
