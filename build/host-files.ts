import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CRAWLER_PATHS } from '#config/crawlers.ts';
import { ROUTES } from '#config/paths.ts';
import type { SiteConfig } from '#config/site-config.ts';
import { CACHED_FOLDERS } from './cache-headers.ts';
import { securityHeaders } from './security-headers.ts';

// The hosts serve a page without its extension, and redirect an address that has one.
const PLAIN_APP = CRAWLER_PATHS.plainApp.replace(/\.html$/, '');

/** The addresses for which the build writes no page. */
const APP_ONLY = [
  ROUTES.admin,
  ROUTES.adminPortal,
  ROUTES.account,
  `${ROUTES.account}/*`,
  ROUTES.submissionStatus,
  ROUTES.maker,
  ROUTES.search,
  ROUTES.compare,
  ROUTES.sharedTools,
  ROUTES.sponsorReport,
];

/**
 * The headers that `toolatlas start` sends, and the fallback to the plain app, in each host's own form. They are
 * written per build because the policy names that build's inline script and backend.
 */
export function hostFiles(html: string, site: SiteConfig) {
  const rules = [
    ['/', securityHeaders(html, site)] as const,
    ...Object.entries(CACHED_FOLDERS).map(([folder, value]) => [folder, { 'Cache-Control': value }] as const),
  ].map(([folder, headers]) => ({ folder, headers: Object.entries(headers) }));

  const vercel = {
    cleanUrls: true,
    headers: rules.map(({ folder, headers }) => ({
      source: `${folder}(.*)`,
      headers: headers.map(([key, value]) => ({ key, value })),
    })),
    rewrites: [{ source: '/((?!assets/|logos/).*)', destination: PLAIN_APP }],
  };

  return {
    _headers: rules
      .map(
        ({ folder, headers }) =>
          `${folder}*\n${headers.map(([name, value]) => `  ${name}: ${value}\n`).join('')}`,
      )
      .join('\n'),
    // Cloudflare rewrites even where a file exists, so a catch-all would hide the pages. It falls back to 404.html,
    // and Netlify to the rule in netlify.toml.
    _redirects: APP_ONLY.map((path) => `${path} ${PLAIN_APP} 200\n`).join(''),
    'vercel.json': `${JSON.stringify(vercel, null, 2)}\n`,
  };
}

export function writeHostFiles(folder: string, site: SiteConfig) {
  const files = hostFiles(readFileSync(join(folder, 'index.html'), 'utf8'), site);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}
