import { PREVIEW_IMAGE } from '#config/crawlers.ts';
import { headlineParts } from '#config/page-titles.ts';
import type { Site } from '#config/site-config.ts';
import { fixedScheme, SCHEME_COLORS } from '#config/theme.ts';
import { PICTURE_LIMITS } from '#domain/pictures.ts';
import { toBase64 } from './base64.ts';
import { decodePicture, encodePicture, newCanvas, shrinkPicture, type Encoding } from './shrink-picture.ts';
import { markSvg } from './site-mark.ts';
import { readableAccents } from './theme-colors.ts';

type Canvas = CanvasRenderingContext2D;

/** Twice its size in the header. Every page carries it. */
const MARK = { width: 56, height: 56, bytes: 5800 };
/** A system that masks an icon keeps a circle of four fifths of its width, and this square fits in that. */
const MASKED_SHARE = 0.56;
/** Not WebP, which some home screens and link previews do not take. */
const FOR_OTHER_PROGRAMS: Encoding[] = [['image/png'], ['image/jpeg', 0.85]];
const FONT = 'Geist, system-ui, sans-serif';

const encode = ({ canvas }: Canvas) => encodePicture(canvas, PICTURE_LIMITS.bytes, FOR_OTHER_PROGRAMS);

function drawWithin(canvas: Canvas, image: HTMLImageElement, middleX: number, middleY: number, side: number) {
  const scale = side / Math.max(image.naturalWidth, image.naturalHeight);
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
  canvas.drawImage(image, middleX - width / 2, middleY - height / 2, width, height);
}

function filledCanvas(width: number, height: number, color: string) {
  const canvas = newCanvas(width, height);
  canvas.fillStyle = color;
  canvas.fillRect(0, 0, width, height);
  return canvas;
}

function icon(image: HTMLImageElement, side: number, { ground = 'transparent', share = 1 } = {}) {
  const canvas = filledCanvas(side, side, ground);
  drawWithin(canvas, image, side / 2, side / 2, side * share);
  return encode(canvas);
}

/** One centred line, made smaller until it fits. The parts take the colours in turn. */
function writeLine(
  canvas: Canvas,
  parts: string[],
  colors: string[],
  { y, size, weight }: Record<'y' | 'size' | 'weight', number>,
) {
  const widthOf = (text: string) => canvas.measureText(text).width;
  canvas.font = `${weight} ${size}px ${FONT}`;
  const scale = Math.min(1, (0.88 * canvas.canvas.width) / widthOf(parts.join('')));
  canvas.font = `${weight} ${size * scale}px ${FONT}`;
  let x = (canvas.canvas.width - widthOf(parts.join(''))) / 2;
  for (const [index, part] of parts.entries()) {
    canvas.fillStyle = colors[index % colors.length] ?? '';
    canvas.fillText(part, x, y);
    x += widthOf(part);
  }
}

function shareCard({ name, headline, tagline, theme }: Site, image: HTMLImageElement) {
  const scheme = fixedScheme(theme);
  const { surface, ink, muted } = SCHEME_COLORS[scheme];
  const { accent } = readableAccents(theme, scheme);
  const canvas = filledCanvas(PREVIEW_IMAGE.width, PREVIEW_IMAGE.height, surface);
  drawWithin(canvas, image, PREVIEW_IMAGE.width / 2, 160, 132);
  writeLine(canvas, [name], [ink], { y: 290, size: 44, weight: 600 });
  writeLine(canvas, headlineParts(headline), [ink, accent], { y: 425, size: 84, weight: 600 });
  writeLine(canvas, [tagline], [muted], { y: 500, size: 36, weight: 400 });
  return encode(canvas);
}

/** The app's icons and the picture of a shared link, from the logo if there is one. */
export async function drawSitePictures(site: Site, logo?: Blob) {
  const monogram = (isSquare: boolean) =>
    new Blob([markSvg({ name: site.name, theme: site.theme }, { isSquare })], { type: 'image/svg+xml' });
  const image = await decodePicture(logo ?? monogram(false));
  const small = logo && (await shrinkPicture(logo, MARK, MARK.bytes));
  const ground = SCHEME_COLORS[fixedScheme(site.theme)].surface;
  return {
    mark: small && `data:${small.type};base64,${await toBase64(small)}`,
    files: {
      icon_192: await icon(image, 192),
      icon_512: await icon(image, 512),
      icon_square: await (logo
        ? icon(image, 512, { ground, share: MASKED_SHARE })
        : icon(await decodePicture(monogram(true)), 512)),
      share_card: await shareCard(site, image),
    },
  };
}
