import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { Button } from '#components/button.tsx';
import { isDirectoryPath } from '#config/directory-path.ts';
import { plural } from '#lib/format.ts';
import { LazyMyToolsDialog } from './lazy-my-tools-dialog.tsx';
import { useWatchlist } from './use-watchlist.ts';

/** It stands beside the My Bookmarks button, but is no part of it, so the first screen does not load it. */
function NewsSignal({ count }: { count: number }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {count > 0 && (
        <aside
          aria-label="Watchlist"
          className="fixed bottom-6 z-20 max-md:left-18 max-md:mb-(--above-tray) md:right-20 md:bottom-8"
        >
          <Button
            className="btn-sm rounded-full border-accent/50 shadow-xl shadow-shade/50"
            onClick={() => setOpen(true)}
          >
            {plural(count, 'saved tool')} changed
          </Button>
        </aside>
      )}
      {isOpen && <LazyMyToolsDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function Watcher() {
  const isShown = isDirectoryPath(useLocation().pathname);
  const { news } = useWatchlist({ isShown });
  return isShown && <NewsSignal count={news.length} />;
}
