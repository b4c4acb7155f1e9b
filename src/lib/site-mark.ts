import type { Site } from '#config/site-config.ts';
import { gradientStops, SCHEME_COLORS } from '#config/theme.ts';
import { DEFAULT_SITE_NAME } from '#domain/site-settings.ts';
import { contrast } from './color.ts';

type Marked = Pick<Site, 'name' | 'mark' | 'theme'>;

const STAR = 'M16 5l2.7 8.3L27 16l-8.3 2.7L16 27l-2.7-8.3L5 16l8.3-2.7z';
/** WCAG's least contrast for a graphic. */
const MIN_CONTRAST = 3;

const svg = (content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 32 32">${content}</svg>`;

/** The owner's logo, or else the name's first letter on the gradient. The star goes with the default name. */
export function markSvg({ name, mark, theme }: Marked, { isSquare = false } = {}) {
  if (mark) return svg(`<image href="${encodeURI(mark)}" width="32" height="32"/>`);
  const stops = gradientStops(theme);
  const ink = stops.every((stop) => contrast(stop, '#ffffff') < MIN_CONTRAST)
    ? SCHEME_COLORS.light.ink
    : '#fff';
  const letter = /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? '';
  return svg(
    `<linearGradient id="a" x2="1" y2="1">${stops
      .map((stop, index) => `<stop offset="${index / (stops.length - 1)}" stop-color="${stop}"/>`)
      .join('')}</linearGradient><rect width="32" height="32" rx="${isSquare ? 0 : 9}" fill="url(#a)"/>${
      name === DEFAULT_SITE_NAME
        ? `<path fill="${ink}" d="${STAR}"/>`
        : `<text x="16" y="22.5" fill="${ink}" text-anchor="middle" font-family="Arial,sans-serif" font-size="18" font-weight="700">${letter}</text>`
    }`,
  );
}

const svgSource = (text: string) => `data:image/svg+xml,${encodeURIComponent(text)}`;

export const markSource = (site: Marked) => site.mark ?? svgSource(markSvg(site));
