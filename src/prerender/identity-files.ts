import { FAVICON_PATH, MANIFEST_PATH } from '#config/crawlers.ts';
import type { Site } from '#config/site-config.ts';
import { fixedScheme, SCHEME_COLORS } from '#config/theme.ts';
import { markSvg } from '#lib/site-mark.ts';

/** The icons drawn for this site, or else the build's own. */
export function appIcons({ supabaseUrl, icon_192, icon_512, icon_square }: Site) {
  const source = (drawn: string | undefined, file: string) =>
    drawn ? supabaseUrl + drawn : `/icons/${file}.png`;
  return {
    small: source(icon_192, 'icon-192'),
    large: source(icon_512, 'icon-512'),
    maskable: source(icon_square, 'maskable-512'),
    appleTouch: source(icon_square, 'apple-touch-icon'),
  };
}

function webManifest(site: Site) {
  const { night } = SCHEME_COLORS[fixedScheme(site.theme)];
  const { small, large, maskable } = appIcons(site);
  return JSON.stringify({
    id: '/',
    name: site.name,
    short_name: site.name,
    description: site.description,
    start_url: '/',
    scope: '/',
    display: 'standalone',
    background_color: night,
    theme_color: night,
    icons: [
      { src: small, sizes: '192x192' },
      { src: large, sizes: '512x512' },
      { src: maskable, sizes: '512x512', purpose: 'maskable' },
    ].map((icon) => ({ ...icon, type: icon.src.endsWith('.jpg') ? 'image/jpeg' : 'image/png' })),
  });
}

/** The files that are made from the site's settings alone. */
export const IDENTITY_FILES = [
  { path: FAVICON_PATH, type: 'image/svg+xml', render: (site: Site) => markSvg(site) },
  { path: MANIFEST_PATH, type: 'application/manifest+json', render: webManifest },
];
