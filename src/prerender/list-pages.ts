import { CRAWLER_PATHS } from '#config/crawlers.ts';
import { directoryInfo, FEWEST_TO_INDEX, headlineParts, tagInfo } from '#config/page-titles.ts';
import { paths } from '#config/paths.ts';
import type { Site } from '#config/site-config.ts';
import type { StaticPageInfo } from '#config/static-pages.ts';
import { formatNumber, plural } from '#lib/format.ts';
import { markup, type Markup } from './markup.ts';
import { breadcrumbData, collectionData, pageData, websiteData } from './structured-data.ts';
import type { DirectorySummary, IndexedTool, ListedCategory, ListedCollection, Page } from './types.ts';

const toolList = (tools: IndexedTool[]) => markup`
  <ul class="grid grid-cols-1 gap-3 md:grid-cols-3 md:gap-4 lg:grid-cols-4">
    ${tools.map(
      ({ id, name, description, sponsored }) => markup`
        <li class="panel p-4">
          <a href="${paths.tool({ id, name })}" class="link font-semibold">${name}</a>
          ${sponsored && markup` <span class="chip text-gold">Sponsored</span>`}
          <p class="mt-1 text-sm text-muted">${description}</p>
        </li>`,
    )}
  </ul>`;

export const chipLinks = (links: (readonly [path: string, text: string])[]) => markup`
  <div class="flex flex-wrap gap-2">
    ${links.map(([path, text]) => markup`<a href="${path}" class="chip px-3 py-1 text-sm">${text}</a> `)}
  </div>`;

const categoryLinks = (heading: string, categories: ListedCategory[]) =>
  categories.length > 0 &&
  markup`
    <h2 class="heading">${heading}</h2>
    ${chipLinks(
      categories.map(({ name, slug, tool_count: count }) => [
        paths.category(slug),
        `${name} (${formatNumber(count)})`,
      ]),
    )}`;

const collectionLinks = (collections: ListedCollection[]) =>
  collections.length > 0 &&
  markup`
    <h2 class="heading">Collections</h2>
    ${chipLinks(collections.map(({ slug, title }) => [paths.collection(slug), title]))}`;

/** The home page, or a category's. Where the app will run, the first screen is kept clear for its controls. */
export function directoryPage(
  site: Site,
  summary: DirectorySummary,
  { category, collections = [] }: { category?: ListedCategory; collections?: ListedCollection[] },
): Page {
  const info = directoryInfo(site, category, summary.introduction);
  const childrenOf = (slug?: string) => summary.categories.filter(({ parent }) => parent === slug);
  const parent = summary.categories.find(({ slug }) => slug === category?.parent);
  const trail = [parent ?? [], category ?? []]
    .flat()
    .map(({ name, slug }) => ({ title: name, path: paths.category(slug) }));
  return {
    ...info,
    data: [
      collectionData(site, info, summary.tools),
      category ? breadcrumbData(site, trail) : websiteData(site),
    ],
    body: markup`
      <div class="page pb-12">
        <div class="pt-6 pb-5 text-center md:pt-12 md:pb-7">
          <h1 class="text-3xl font-semibold tracking-tighter text-balance md:text-5xl">
            ${headlineParts(site.headline).map((part, index) => (index % 2 === 0 ? part : markup`<span class="text-accent">${part}</span>`))}
          </h1>
          ${site.tagline && markup`<p class="mt-2 text-sm text-muted md:mt-3 md:text-lg">${site.tagline}</p>`}
        </div>
        <div class="h-dvh noscript:hidden"><div class="mx-auto h-12.5 max-w-2xl rounded-full border bg-surface md:h-14.5"></div></div>
        <div class="space-y-5">
          <h2 class="heading">${category ? info.title : 'Most rated tools'}</h2>
          ${summary.introduction && markup`<p class="max-w-3xl whitespace-pre-line text-muted">${summary.introduction}</p>`}
          ${toolList(summary.tools)}
          <p>
            <a href="${CRAWLER_PATHS.toolIndex(1)}" class="link">Index of ${plural(summary.tool_count, 'tool')}</a>
          </p>
          ${category && categoryLinks(`In ${(parent ?? category).name}`, childrenOf((parent ?? category).slug))}
          ${collectionLinks(collections)}
          ${categoryLinks('Categories', childrenOf())}
        </div>
      </div>`,
  };
}

export const underHeading = ({ title, description }: StaticPageInfo, content?: Markup) => markup`
  <div class="page space-y-6 pb-20">
    <div class="py-8 text-center md:py-14">
      <h1 class="text-3xl font-semibold tracking-tighter md:text-5xl">${title}</h1>
      <p class="mx-auto mt-3 max-w-xl text-balance text-muted md:text-lg">${description}</p>
    </div>
    ${content}
  </div>`;

export function tagPage(site: Site, tag: string, tools: IndexedTool[]): Page {
  const info = tagInfo(site, tag);
  return {
    ...info,
    noIndex: tools.length < FEWEST_TO_INDEX,
    data: [collectionData(site, info, tools), breadcrumbData(site, [info])],
    body: underHeading(info, toolList(tools)),
  };
}

export const staticPage = (site: Site, info: StaticPageInfo): Page => ({
  ...info,
  data: [pageData(site, info)],
  body: underHeading(info),
});

/** The app pages its lists with buttons. These pages give every tool a plain link, on any host. */
export function toolIndexPage(site: Site, tools: IndexedTool[], page: number, pageCount: number): Page {
  const info = {
    path: CRAWLER_PATHS.toolIndex(page),
    title: pageCount > 1 ? `All tools, page ${page} of ${pageCount}` : 'All tools',
    description: `Every tool on ${site.name}, in the order in which they were added.`,
  };
  const pages = Array.from({ length: pageCount > 1 ? pageCount : 0 }, (_, index) => index + 1);
  const pageLinks = chipLinks(pages.map((number) => [CRAWLER_PATHS.toolIndex(number), `Page ${number}`]));
  return {
    ...info,
    standalone: true,
    data: [pageData(site, info)],
    body: underHeading(info, markup`${toolList(tools)}${pageLinks}`),
  };
}
