import { toBase64 } from './base64.ts';

export interface Frame {
  width: number;
  height: number;
  /** Whether a picture that is too tall loses its foot, as a whole page's screenshot should, or is made smaller. */
  cutsFoot?: boolean;
}

export type Encoding = [type: string, quality?: number];

const MAX_FILE_MB = 25;
/** Tried in turn. Safari writes no WebP, and JPEG comes last because it has no transparency. */
const ENCODINGS: Encoding[] = [
  ['image/webp', 0.85],
  ['image/webp', 0.5],
  ['image/png'],
  ['image/jpeg', 0.8],
  ['image/jpeg', 0.4],
];

/** In an `img`, an SVG runs no script and loads nothing. */
export async function decodePicture(file: Blob) {
  if (file.size > MAX_FILE_MB * 1024 * 1024) throw new Error(`The file is larger than ${MAX_FILE_MB} MB.`);
  const image = new Image();
  image.src = `data:${file.type};base64,${await toBase64(file)}`;
  await image.decode().catch(() => {
    throw new Error('This browser cannot read the file as a picture. Try a PNG, JPEG, WebP or SVG.');
  });
  return image;
}

export function newCanvas(width: number, height: number) {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) throw new Error('This browser cannot resize pictures.');
  context.imageSmoothingQuality = 'high';
  return context;
}

export async function encodePicture(canvas: HTMLCanvasElement, maxBytes: number, encodings = ENCODINGS) {
  for (const [type, quality] of encodings) {
    const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, quality));
    if (picture?.type === type && picture.size <= maxBytes) return picture;
  }
  throw new Error('The picture has too much detail to be made small enough.');
}

/** Draws the picture anew within the frame, so that nothing of the file is left but its pixels. */
export async function shrinkPicture(file: Blob, frame: Frame, maxBytes: number) {
  const image = await decodePicture(file);
  const width = image.naturalWidth || frame.width;
  const height = image.naturalHeight || frame.height;
  const fit = Math.min(frame.width / width, frame.cutsFoot ? Infinity : frame.height / height);
  const scale = file.type === 'image/svg+xml' ? fit : Math.min(1, fit);

  const context = newCanvas(
    Math.max(1, Math.round(width * scale)),
    Math.max(1, Math.min(frame.height, Math.round(height * scale))),
  );
  context.drawImage(image, 0, 0, context.canvas.width, Math.max(1, Math.round(height * scale)));
  return encodePicture(context.canvas, maxBytes);
}
