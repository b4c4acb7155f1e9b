import { Link } from 'react-router-dom';
import { paths } from '#config/paths.ts';
import { cx } from '#lib/cx.ts';
import { markSource } from '#lib/site-mark.ts';
import { useIsDrawn } from '#lib/use-is-drawn.ts';
import { useSite } from './use-site.ts';

const LETTER_STAGGER_MS = 100;
/** Drawing sixty frames a second would compete with the app's start. */
const WAVE_DELAY_MS = 1000;

export function Wordmark() {
  const site = useSite();
  // The security policy refuses a style attribute that comes with the HTML, so the letters move once the app runs.
  const isStill = useIsDrawn();
  return (
    <Link
      to={paths.home}
      state={{ toTop: true }}
      aria-label={site.name}
      className="flex min-w-0 items-center gap-2.5 text-lg font-semibold tracking-tight"
    >
      <img src={markSource(site)} alt="" className="size-7 shrink-0 object-contain" />
      <span className="truncate py-1">
        {Array.from(site.name, (letter, index) => (
          <span
            key={index}
            className={cx('inline-block whitespace-pre', !isStill && 'animate-letter')}
            style={isStill ? undefined : { animationDelay: `${WAVE_DELAY_MS + index * LETTER_STAGGER_MS}ms` }}
          >
            {letter}
          </span>
        ))}
      </span>
    </Link>
  );
}
