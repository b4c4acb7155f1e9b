export const CRAWLER_PATHS = {
  /** The app with no page drawn in it: what a host falls back to, and what the service worker keeps. */
  plainApp: '/app.html',
  sitemap: '/sitemap.xml',
  sitemapPart: (part: number) => `/sitemap-${part}.xml`,
  robots: '/robots.txt',
  feed: '/feed.xml',
  llms: '/llms.txt',
  toolIndex: (page: number) => `/all-tools/${page}`,
};

export const PREVIEW_IMAGE = { path: '/preview.png', width: 1200, height: 630 };

/** These two are made from the site's settings. */
export const FAVICON_PATH = '/favicon.svg';
export const MANIFEST_PATH = '/manifest.webmanifest';
