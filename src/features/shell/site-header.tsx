import { useQuery } from '@tanstack/react-query';
import { Bookmark } from 'lucide-react';
import { Link } from 'react-router-dom';
import { Wordmark } from '#components/wordmark.tsx';
import { paths } from '#config/paths.ts';
import { overviewQuery } from '#data/directory/get-overview.ts';
import { useBookmarks } from '#entities/my-tools/bookmark-store.ts';
import { SchemeSwitch } from '#entities/theme/scheme-switch.tsx';
import { formatNumber, plural } from '#lib/format.ts';
import { SiteMenu, SiteNav } from './site-nav.tsx';

export function SiteHeader() {
  const toolCount = useQuery(overviewQuery).data?.tool_count;
  const saved = useBookmarks().length;

  return (
    <header className="sticky top-0 z-30 border-b border-ink/5 bg-night/95 md:bg-night/60 md:backdrop-blur-xl">
      <div className="page flex h-14 items-center sm:gap-1">
        <Wordmark />
        {toolCount !== undefined && (
          <span className="chip ml-2 bg-transparent whitespace-nowrap max-[360px]:border-0 max-[360px]:px-0">
            {plural(toolCount, 'tool')}
          </span>
        )}
        <SiteNav className="ml-auto flex gap-1 max-md:hidden" />
        <SchemeSwitch className="btn-icon max-md:hidden" />
        <Link
          to={paths.myTools}
          state={{ view: { myTools: true }, toTop: true }}
          aria-label={plural(saved, 'bookmark')}
          className="btn btn-quiet gap-1.5 px-2.5 max-md:ml-auto"
        >
          <Bookmark size={16} /> <span className="own-figure">{formatNumber(saved)}</span>
        </Link>
        <SiteMenu />
      </div>
    </header>
  );
}
