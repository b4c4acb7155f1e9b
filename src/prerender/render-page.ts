import { CRAWLER_PATHS, PREVIEW_IMAGE } from '#config/crawlers.ts';
import { DRAWN_DATA_ID } from '#config/drawn-page.ts';
import { fullTitle, plainHeadline } from '#config/page-titles.ts';
import type { Site } from '#config/site-config.ts';
import { jsonMarkup, markup } from './markup.ts';
import { absolute } from './preview.ts';
import type { DrawScreen, Page, Preview } from './types.ts';

/** The app leaves these alone. */
const siteTags = ({ name }: Site) => markup`
  <link rel="alternate" type="application/atom+xml" title="New on ${name}" href="${CRAWLER_PATHS.feed}" />`;

function sitePreview(site: Site) {
  const url = absolute(site, site.share_image ?? site.share_card ?? PREVIEW_IMAGE.path);
  const size = markup`
    <meta property="og:image:width" content="${PREVIEW_IMAGE.width}" />
    <meta property="og:image:height" content="${PREVIEW_IMAGE.height}" />`;
  return markup`
    <meta property="og:image" content="${url}" />
    ${!site.share_image && size}
    <meta property="og:image:alt" content="${plainHeadline(site)}" />
    <meta name="twitter:card" content="summary_large_image" />
    <meta name="twitter:image" content="${url}" />`;
}

/** These name their path, so the app keeps them while that is the address. */
const ownPreview = ({ url, alt, isLarge }: Preview, path: string) => markup`
  <meta property="og:image" content="${url}" data-prerendered="${path}" />
  <meta property="og:image:alt" content="${alt}" data-prerendered="${path}" />
  <meta name="twitter:card" content="${isLarge ? 'summary_large_image' : 'summary'}" data-prerendered="${path}" />
  <meta name="twitter:image" content="${url}" data-prerendered="${path}" />`;

const withSiteTags = (shell: string, site: Site, preview = sitePreview(site)) =>
  shell.replace('</head>', () => `${preview.source}${siteTags(site).source}</head>`);

/** `HeadTags` removes what is marked `data-prerendered`. */
function pageTags(page: Page, site: Site) {
  const { description = site.description, keywords, path, data, noIndex } = page;
  const title = fullTitle(page.title, site.name);
  const url = site.siteUrl + path;
  return markup`
    <title>${title}</title>
    <meta name="description" content="${description}" data-prerendered />
    ${keywords && markup`<meta name="keywords" content="${keywords.join(', ')}" data-prerendered />`}
    ${noIndex && markup`<meta name="robots" content="noindex" data-prerendered />`}
    <link rel="canonical" href="${url}" data-prerendered />
    <meta property="og:url" content="${url}" data-prerendered />
    <meta property="og:type" content="website" data-prerendered />
    <meta property="og:site_name" content="${site.name}" data-prerendered />
    <meta property="og:title" content="${title}" data-prerendered />
    <meta property="og:description" content="${description}" data-prerendered />
    <meta name="twitter:title" content="${title}" data-prerendered />
    <meta name="twitter:description" content="${description}" data-prerendered />
    <script type="application/ld+json" data-prerendered="${path}">
      ${jsonMarkup({ '@context': 'https://schema.org', '@graph': data })}
    </script>`;
}

/** The app with nothing about any one page. `shell` is the built index.html, with the site's settings. */
export const renderPlainApp = (shell: string, site: Site) => withSiteTags(shell, site);

/** The app pages its lists with buttons, which a crawler does not press. */
const TO_INDEX = markup`
  <noscript>
    <p class="page pb-8 text-center text-sm text-muted">
      Searching, sorting and saving tools need JavaScript. <a href="${CRAWLER_PATHS.toolIndex(1)}" class="link">All tools</a>
    </p>
  </noscript>`;

export function renderPage(shell: string, site: Site, page: Page, drawn?: ReturnType<DrawScreen>) {
  const preview = page.preview && ownPreview(page.preview, page.path);
  const tagged = withSiteTags(shell, site, preview).replace(
    /<title>[^<]*<\/title>/,
    () => pageTags(page, site).source,
  );
  if (!drawn) return tagged;

  const { html, address, replies } = drawn;
  const mark = address ? markup`data-drawn="${address}"` : markup`data-standalone`;
  const forApp = markup`<script type="application/json" id="${DRAWN_DATA_ID}">${jsonMarkup(replies)}</script>${TO_INDEX}`;
  return tagged
    .replace('<html ', () => `<html ${mark.source} `)
    .replace(/<noscript>[^<]*<\/noscript>/, () => (address ? forApp.source : ''))
    .replace('<div id="root">', (root) => root + html);
}
