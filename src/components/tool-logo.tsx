import { useState } from 'react';
import { site } from '#config/site.ts';
import { cx } from '#lib/cx.ts';
import { hostOf } from '#lib/format.ts';
import { pictureSource } from './picture-source.ts';

/** Logo services answer for a site they do not know with a tiny placeholder. */
const PLACEHOLDER_WIDTH = 16;
const HUES = [
  '[--hue:170]',
  '[--hue:205]',
  '[--hue:240]',
  '[--hue:270]',
  '[--hue:300]',
  '[--hue:330]',
  '[--hue:0]',
];

interface ToolLogoProps {
  tool: { name: string; url: string; logo: string | null };
  /** Sets the size, and the font size of the monogram. */
  className: string;
}

/** The tool's own logo, else the logo service's, else a monogram. */
export function ToolLogo({ tool, className }: ToolLogoProps) {
  const [failed, setFailed] = useState<string[]>([]);
  const service = site.logoTemplate.replaceAll('{host}', encodeURIComponent(hostOf(tool.url)));
  const source = [tool.logo, service].map(pictureSource).find((each) => each && !failed.includes(each));
  const frame = cx('shrink-0 rounded-[24%] ring-1 ring-ink/10', className);

  if (!source) {
    const letters = Array.from(tool.name.trim());
    const hue = HUES[letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % HUES.length, 0)];
    return (
      <span aria-hidden data-letter={letters[0]?.toUpperCase()} className={cx(frame, 'monogram', hue)} />
    );
  }

  const fail = () => setFailed([...failed, source]);
  return (
    <img
      key={source}
      src={source}
      alt=""
      loading="lazy"
      referrerPolicy="no-referrer"
      className={cx(frame, 'bg-raised object-contain')}
      onError={fail}
      onLoad={({ currentTarget }) =>
        source === service && currentTarget.naturalWidth <= PLACEHOLDER_WIDTH && fail()
      }
    />
  );
}
