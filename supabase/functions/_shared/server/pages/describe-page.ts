import { TOOL_LIMITS } from '../../domain/tool-fields.ts';
import { toAddress } from '../../domain/safety/address.ts';
import { parseUrl } from '../../domain/safety/normalize-url.ts';
import type { Page } from './parse-page.ts';
import { findName } from './site-name.ts';

/** What an icon that states no size is taken to measure, in pixels. */
const USUAL_SIZES = { touch: 180, vector: 160, other: 32 };
const MAX_ICONS = 50;
const IMAGE_KEYS = ['og:image:secure_url', 'og:image', 'og:image:url', 'twitter:image', 'twitter:image:src'];

function tidy(text: string | undefined, longest: number) {
  const characters = Array.from(
    (text ?? '')
      .slice(0, longest * 20)
      .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
      .trim(),
  );
  return characters.length > longest ? `${characters.slice(0, longest - 1).join('')}…` : characters.join('');
}

/** Every visitor's browser will ask for it. */
function pictureAt(href: string | undefined, base: URL) {
  const url = href?.trim() && href.length <= TOOL_LIMITS.logo ? parseUrl(href.trim(), base) : null;
  if (url?.protocol !== 'https:' || url.username || url.password || url.href.length > TOOL_LIMITS.logo)
    return;
  const { isIp, isPublicName } = toAddress(url);
  return isPublicName && !isIp ? url : undefined;
}

function findIcon({ links, base }: Page) {
  const icons = links
    .filter(({ rel = '' }) => /(^| )(apple-touch-)?icon/i.test(rel))
    .slice(0, MAX_ICONS)
    .flatMap(({ rel = '', href, sizes = '' }) => {
      const url = pictureAt(href, base);
      if (!url) return [];
      const kind = /touch/i.test(rel) ? 'touch' : url.pathname.endsWith('.svg') ? 'vector' : 'other';
      return [{ href: url.href, size: Number.parseInt(sizes) || USUAL_SIZES[kind] }];
    });
  return icons.toSorted((a, b) => b.size - a.size)[0]?.href;
}

/** What a page says of itself. */
export function describePage(page: Page, url: URL) {
  const { meta, base } = page;
  const description =
    meta.get('description') ?? meta.get('og:description') ?? meta.get('twitter:description');
  return {
    name: tidy(findName(page, url), TOOL_LIMITS.name) || null,
    description: tidy(description, TOOL_LIMITS.description) || null,
    icon: findIcon(page) ?? null,
    image: IMAGE_KEYS.map((key) => pictureAt(meta.get(key), base)).find(Boolean)?.href ?? null,
  };
}
