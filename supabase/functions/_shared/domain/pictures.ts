export const PICTURE_BUCKET = 'pictures';
/** A tool holds this path with no origin, so that it is right in whichever install the tool is restored. */
export const PICTURE_FOLDER = `/storage/v1/object/public/${PICTURE_BUCKET}/`;
/** Only kinds that cannot hold a script. */
export const PICTURE_TYPES = { png: 'image/png', jpg: 'image/jpeg', webp: 'image/webp' } as const;
export const PICTURE_LIMITS = { bytes: 500 * 1024, side: 1600 } as const;

/** The first 128 bits of the content's SHA-256, and the content's kind. */
export const isPictureName = (name: string) => /^[\da-f]{32}\.(png|jpg|webp)$/.test(name);

export const isUploaded = (path: string) =>
  path.startsWith(PICTURE_FOLDER) && isPictureName(path.slice(PICTURE_FOLDER.length));
