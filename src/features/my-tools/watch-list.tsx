import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ToolLogo } from '#components/tool-logo.tsx';
import { paths } from '#config/paths.ts';
import { cx } from '#lib/cx.ts';
import type { Standing } from './seen-tools.ts';

interface WatchListProps {
  title: string;
  className?: string;
  /** Beside the title. */
  action?: ReactNode;
  items: Standing[];
  linesOf: (item: Standing) => string[];
  actionOf: (item: Standing) => ReactNode;
}

/** Saved tools about which there is something to say. */
export function WatchList({ title, className, action, items, linesOf, actionOf }: WatchListProps) {
  if (items.length === 0) return null;
  return (
    <section aria-label={title} className={cx('rounded-box border px-3 py-2 text-sm md:px-4', className)}>
      <div className="flex min-h-8 items-center justify-between gap-3">
        <h3 className="font-semibold">{title}</h3>
        {action}
      </div>
      <ul className="divide-y">
        {items.map((item) => (
          <li key={item.id} className="flex items-start gap-3 py-2.5">
            <ToolLogo
              tool={item.tool ?? { name: item.name, url: item.seen?.url ?? '', logo: null }}
              className="size-9"
            />
            <div className="min-w-0 flex-1">
              {item.tool ? (
                <Link to={paths.tool(item)} className="link font-medium">
                  {item.name}
                </Link>
              ) : (
                <span className="font-medium">{item.name}</span>
              )}
              {linesOf(item).map((line) => (
                <p key={line} className="text-muted">
                  {line}
                </p>
              ))}
            </div>
            {actionOf(item)}
          </li>
        ))}
      </ul>
    </section>
  );
}
