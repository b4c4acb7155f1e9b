import type { PICTURE_TYPES } from '../_shared/domain/pictures.ts';

type Size = { width: number; height: number };
type Measure = (view: DataView, says: (at: number, text: string) => boolean) => Size | undefined;

const FOURTEEN_BITS = 0x3fff;
const THREE_BYTES = 0xffffff;
/** Baseline, extended and progressive: the frames that browsers decode. */
const JPEG_FRAMES = new Set([0xffc0, 0xffc1, 0xffc2]);

const png: Measure = (view, says) =>
  says(0, '\x89PNG\r\n\x1a\n') && says(12, 'IHDR') && says(view.byteLength - 8, 'IEND')
    ? { width: view.getUint32(16), height: view.getUint32(20) }
    : undefined;

const jpg: Measure = (view, says) => {
  if (!says(0, '\xff\xd8') || !says(view.byteLength - 2, '\xff\xd9')) return;
  for (let at = 2; says(at, '\xff'); at += 2 + view.getUint16(at + 2)) {
    if (JPEG_FRAMES.has(view.getUint16(at)))
      return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
  }
};

const webp: Measure = (view, says) => {
  const word = (at: number) => view.getUint32(at, true);
  if (!says(0, 'RIFF') || !says(8, 'WEBP') || word(4) + 8 !== view.byteLength) return;
  if (says(12, 'VP8X')) return { width: (word(24) & THREE_BYTES) + 1, height: (word(27) & THREE_BYTES) + 1 };
  if (says(12, 'VP8L'))
    return { width: (word(21) & FOURTEEN_BITS) + 1, height: ((word(21) >> 14) & FOURTEEN_BITS) + 1 };
  if (says(12, 'VP8 ')) return { width: word(26) & FOURTEEN_BITS, height: (word(26) >> 16) & FOURTEEN_BITS };
};

const MEASURES: [keyof typeof PICTURE_TYPES, Measure][] = [
  ['png', png],
  ['jpg', jpg],
  ['webp', webp],
];

/** The kind and size that the bytes themselves state, if they start and end as a picture does. */
export function measurePicture(bytes: Uint8Array) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const says = (at: number, text: string) =>
    text.split('').every((letter, place) => bytes[at + place] === letter.charCodeAt(0));
  try {
    for (const [extension, measure] of MEASURES) {
      const size = measure(view, says);
      if (size && size.width > 0 && size.height > 0) return { extension, ...size };
    }
  } catch (error) {
    // The file ends within its header.
    if (!(error instanceof RangeError)) throw error;
  }
}
