import { CRAWLER_PATHS, FAVICON_PATH } from '#config/crawlers.ts';
import { paths } from '#config/paths.ts';
import type { Site } from '#config/site-config.ts';
import { STATIC_PAGES } from '#config/static-pages.ts';
import type { CollectionSummary } from '#data/collections/types.ts';
import { plural } from '#lib/format.ts';
import { markup, type Markup } from './markup.ts';
import type { DirectorySummary, IndexedTool, ListedTool } from './types.ts';

const SITEMAP_SCHEMA = 'http://www.sitemaps.org/schemas/sitemap/0.9';

const xml = (root: Markup) => `<?xml version="1.0" encoding="UTF-8"?>\n${root.source}\n`;
const isoTime = (time: string | number) => new Date(time).toISOString();

export const renderSitemap = ({ siteUrl }: Site, entries: { path: string; updatedAt?: string }[]) =>
  xml(markup`
    <urlset xmlns="${SITEMAP_SCHEMA}">
      ${entries.map(
        ({ path, updatedAt }) => markup`
          <url><loc>${siteUrl + path}</loc>${updatedAt && markup`<lastmod>${isoTime(updatedAt)}</lastmod>`}</url>`,
      )}
    </urlset>`);

export const renderSitemapIndex = ({ siteUrl }: Site, parts: string[]) =>
  xml(markup`
    <sitemapindex xmlns="${SITEMAP_SCHEMA}">
      ${parts.map((path) => markup`<sitemap><loc>${siteUrl + path}</loc></sitemap>`)}
    </sitemapindex>`);

/** It names no private address: that would advertise it, and keep crawlers from seeing its noindex. */
export const renderRobots = ({ siteUrl }: Site) =>
  `User-agent: *\nAllow: /\n\nSitemap: ${siteUrl}${CRAWLER_PATHS.sitemap}\n`;

/** Atom, because RSS readers take a description for HTML. An entry's id has no name, so a renamed tool is not new. */
export const renderFeed = ({ name, description, siteUrl }: Site, newest: ListedTool[]) =>
  xml(markup`
    <feed xmlns="http://www.w3.org/2005/Atom">
      <id>${siteUrl + CRAWLER_PATHS.feed}</id>
      <title>New on ${name}</title>
      <subtitle>${description}</subtitle>
      <icon>${siteUrl + FAVICON_PATH}</icon>
      <link rel="self" href="${siteUrl + CRAWLER_PATHS.feed}" />
      <link href="${siteUrl + paths.home}" />
      <author><name>${name}</name></author>
      <updated>${isoTime(newest[0]?.created_at ?? Date.now())}</updated>
      ${newest.map(
        (tool) => markup`
          <entry>
            <id>${siteUrl + paths.tool({ id: tool.id, name: '' })}</id>
            <title>${tool.name}</title>
            <link href="${siteUrl + paths.tool(tool)}" />
            <updated>${isoTime(tool.created_at)}</updated>
            <category term="${tool.category}" />
            <summary type="text">${tool.description || tool.excerpt}</summary>
          </entry>`,
      )}
    </feed>`);

/** One line that Markdown reads as plain text. */
const plainText = (text: string) =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\\`*_[\]]/g, '\\$&')
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replaceAll('<', '&lt;')
    .trim();

export function renderLlmsText(
  site: Site,
  summary: DirectorySummary,
  collections: CollectionSummary[],
  tools: IndexedTool[],
) {
  const link = (text: string, path: string, note: string) =>
    `- [${plainText(text)}](${site.siteUrl}${path.replaceAll('(', '%28').replaceAll(')', '%29')})${note && `: ${plainText(note)}`}`;
  const blocks = [
    [`# ${plainText(site.name)}`],
    [`> ${plainText(site.description)}`],
    [
      `An assistant can search, read and compare these tools with the MCP server at ${site.supabaseUrl || site.siteUrl}/functions/v1/mcp (Streamable HTTP, read-only, no key).`,
    ],
    ['## Pages'],
    [
      link(
        'All tools',
        CRAWLER_PATHS.toolIndex(1),
        `The full index of ${plural(summary.tool_count, 'tool')}.`,
      ),
      ...Object.values(STATIC_PAGES).map(({ title, path, description }) => link(title, path, description)),
    ],
    collections.length > 0 ? ['## Collections'] : [],
    collections.map((each) => link(each.title, paths.collection(each.slug), plural(each.tool_count, 'tool'))),
    ['## Categories'],
    summary.categories.map((each) =>
      link(each.name, paths.category(each.slug), plural(each.tool_count, 'tool')),
    ),
    ['## Tools'],
    tools.map(({ id, name, description }) => link(name, paths.tool({ id, name }), description)),
  ];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
