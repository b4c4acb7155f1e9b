import { CRAWLER_PATHS } from '#config/crawlers.ts';
import { collectionInfo, directoryInfo, FEWEST_TO_INDEX, tagInfo } from '#config/page-titles.ts';
import { paths } from '#config/paths.ts';
import type { Site } from '#config/site-config.ts';
import type { StaticPageInfo } from '#config/static-pages.ts';
import type { Collection, CollectionSummary } from '#data/collections/types.ts';
import type { Category, Overview } from '#data/directory/get-overview.ts';
import type { ToolList } from '#data/tools/types.ts';
import { breadcrumbData, collectionData, pageData, websiteData } from './structured-data.ts';
import type { DirectorySummary, IndexedTool, Page } from './types.ts';

/** The home page, or a category's. */
export function directoryPage(site: Site, overview: Overview, list: ToolList, category?: Category): Page {
  const info = directoryInfo(site, category, list.introduction);
  const parent = overview.categories.find(({ id }) => id === category?.parent_id);
  const trail = [parent ?? [], category ?? []]
    .flat()
    .map(({ name, slug }) => ({ title: name, path: paths.category(slug) }));
  return {
    ...info,
    data: [
      collectionData(site, info, list.tools),
      category ? breadcrumbData(site, trail) : websiteData(site),
    ],
    screen: { kind: 'directory', overview, list, category: category?.slug },
  };
}

export function tagPage(site: Site, overview: Overview, list: ToolList, tag: string): Page {
  const info = tagInfo(site, tag);
  return {
    ...info,
    noIndex: list.total < FEWEST_TO_INDEX,
    data: [collectionData(site, info, list.tools), breadcrumbData(site, [info])],
    screen: { kind: 'directory', overview, list, tag },
  };
}

export function collectionPage(site: Site, collection: Collection): Page {
  const info = collectionInfo(collection);
  return {
    ...info,
    noIndex: collection.tools.length < FEWEST_TO_INDEX,
    data: [collectionData(site, info, collection.tools), breadcrumbData(site, [info])],
    screen: { kind: 'collection', collection },
  };
}

export const staticPage = (site: Site, info: StaticPageInfo): Page => ({
  ...info,
  data: [pageData(site, info)],
  screen: { kind: 'static', info },
});

interface IndexContent extends Pick<DirectorySummary, 'categories'> {
  tools: IndexedTool[];
  collections: CollectionSummary[];
}

export function toolIndexPage(site: Site, content: IndexContent, page: number, pageCount: number): Page {
  const info = {
    path: CRAWLER_PATHS.toolIndex(page),
    title: pageCount > 1 ? `All tools, page ${page} of ${pageCount}` : 'All tools',
    description: `Every tool on ${site.name}, in the order in which they were added.`,
  };
  const pages = Array.from({ length: pageCount > 1 ? pageCount : 0 }, (_, index) => index + 1);
  const links = {
    Pages: pages.map((number) => ({ path: CRAWLER_PATHS.toolIndex(number), text: `Page ${number}` })),
    Collections: content.collections.map(({ slug, title }) => ({
      path: paths.collection(slug),
      text: title,
    })),
    Categories: content.categories.map(({ slug, name }) => ({ path: paths.category(slug), text: name })),
  };
  return {
    ...info,
    data: [pageData(site, info)],
    screen: { kind: 'index', info, tools: content.tools, links },
  };
}
