import { cx } from '#lib/cx.ts';

/** A share of a whole. It is SVG because the security policy refuses a style attribute that comes with the HTML. */
export function Bar({ percent, className }: { percent: number; className: string }) {
  return (
    <svg aria-hidden className={cx('w-full rounded-full bg-line', className)}>
      <rect width={`${percent}%`} height="100%" rx={4} />
    </svg>
  );
}
