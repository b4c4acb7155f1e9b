import { CRAWLER_PATHS, PREVIEW_IMAGE } from '#config/crawlers.ts';
import { fullTitle, plainHeadline } from '#config/page-titles.ts';
import type { Site } from '#config/site-config.ts';
import { frame } from './frame.ts';
import { jsonMarkup, markup } from './markup.ts';
import { absolute } from './preview.ts';
import type { Page, Preview } from './types.ts';

/** The inline script stays, since it sets the theme. */
const APP_PARTS =
  /<script type="module"[^>]*><\/script>|<link rel="modulepreload"[^>]*>|<noscript>[\s\S]*?<\/noscript>/g;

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

/** `PageMeta` removes what is marked `data-prerendered`. */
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

export function renderPage(shell: string, site: Site, page: Page) {
  const preview = page.preview && ownPreview(page.preview, page.path);
  return withSiteTags(page.standalone ? shell.replace(APP_PARTS, '') : shell, site, preview)
    .replace(/<title>[^<]*<\/title>/, () => pageTags(page, site).source)
    .replace('<div id="root">', (root) => frame(site, page).source + root);
}
