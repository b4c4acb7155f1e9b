import { Bookmark } from 'lucide-react';
import { useState } from 'react';
import { Button } from '#components/button.tsx';
import { useBookmarks } from '#entities/my-tools/bookmark-store.ts';
import { LazyMyToolsDialog } from './lazy-my-tools-dialog.tsx';

const MAX_BADGE_COUNT = 99;

export function MyToolsButton() {
  const count = useBookmarks().length;
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button
        className="btn-primary relative size-12 rounded-full px-0 shadow-xl shadow-shade/50"
        title="My Bookmarks"
        onClick={() => setOpen(true)}
      >
        <Bookmark size={18} />
        <span className="sr-only">My Bookmarks</span>{' '}
        {count > 0 && (
          <span className="absolute -top-1.5 -right-1 min-w-5 rounded-full bg-ink px-1.5 text-xs leading-5 font-semibold text-night">
            {count > MAX_BADGE_COUNT ? `${MAX_BADGE_COUNT}+` : count}
          </span>
        )}
      </Button>
      {isOpen && <LazyMyToolsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
