import type { Site } from '#config/site-config.ts';
import type { ToolDetail } from '#data/tools/types.ts';
import type { Preview } from './types.ts';

/** No link preview draws an SVG or an icon file. */
const RASTER = /\.(png|jpe?g|webp|gif)($|\?)/i;
const NOT_RASTER = /\.(svg|ico)($|\?)/i;

export function absolute({ siteUrl, supabaseUrl }: Site, address: string) {
  if (address.startsWith('/storage/v1/')) return (supabaseUrl || siteUrl) + address;
  if (/^\/[^/\\]/.test(address)) return siteUrl + address;
  return address.startsWith('https://') ? address : undefined;
}

/** Its picture, else its logo. A picture is taken on trust, as many are served from an address with no extension. */
export function previewOf(
  site: Site,
  { name, image, logo }: Pick<ToolDetail, 'name' | 'image' | 'logo'>,
): Preview | undefined {
  const picture = image && !NOT_RASTER.test(image) && absolute(site, image);
  if (picture) return { url: picture, alt: `A picture of ${name}`, isLarge: true };
  const mark = logo && RASTER.test(logo) && absolute(site, logo);
  return mark ? { url: mark, alt: `The logo of ${name}`, isLarge: false } : undefined;
}
