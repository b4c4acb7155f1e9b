import { type ReactNode, useState } from 'react';
import { cx } from '#lib/cx.ts';
import { pictureSource } from './picture-source.ts';

/** A picture this near to square is a logo, which would lose too much by filling the frame. */
const SQUARISH = { least: 0.9, most: 1.2 };

interface ScreenshotProps {
  address: string | null | undefined;
  alt: string;
  className?: string;
  /** Shown in place of a picture that is missing, fails or may not be asked for. */
  fallback?: ReactNode;
}

export function Screenshot({ address, alt, className, fallback }: ScreenshotProps) {
  const [failed, setFailed] = useState<string>();
  const [isSquarish, setSquarish] = useState(false);
  const source = pictureSource(address);
  if (!source || source === failed) return fallback;

  return (
    <img
      key={source}
      src={source}
      alt={alt}
      loading="lazy"
      referrerPolicy="no-referrer"
      className={cx(
        'aspect-video border bg-raised text-transparent',
        isSquarish ? 'object-contain' : 'object-cover object-top',
        className,
      )}
      onError={() => setFailed(source)}
      onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) => {
        const ratio = naturalWidth / naturalHeight;
        setSquarish(ratio >= SQUARISH.least && ratio <= SQUARISH.most);
      }}
    />
  );
}
