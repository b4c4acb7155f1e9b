import { useQueryClient } from '@tanstack/react-query';
import { MAX_BOOKMARKS } from '#config/limits.ts';
import { countEvent } from '#data/tools/count-event.ts';
import { afterPaint } from '#lib/after-paint.ts';
import { formatNumber } from '#lib/format.ts';
import { useIsIn } from '#lib/stored-value.ts';
import { errorToast, toast, type Toast } from '#lib/toast.ts';
import { bookmarkStore } from './bookmark-store.ts';

export function useBookmark({ id, name }: { id: number; name: string }) {
  const queryClient = useQueryClient();
  const isSaved = useIsIn(bookmarkStore, id);

  /** Returns whether the tool was added. */
  function toggle(
    added: Toast = { title: 'Bookmark added', description: `${name} has been added to your bookmarks` },
  ) {
    const others = bookmarkStore.get().filter((each) => each !== id);
    if (!isSaved && others.length >= MAX_BOOKMARKS) {
      errorToast(
        'My Tools is full',
        `It holds up to ${formatNumber(MAX_BOOKMARKS)} tools. Remove one to add another.`,
      );
      return false;
    }
    bookmarkStore.set(isSaved ? others : [...others, id]);
    const removed = {
      title: 'Bookmark removed',
      description: `${name} has been removed from your bookmarks`,
    };
    afterPaint(() => {
      countEvent(queryClient, isSaved ? 'unbookmark' : 'bookmark', id);
      toast(isSaved ? removed : added);
    });
    return !isSaved;
  }

  // A list keeps the tool for a frame longer, and a second press must not save it again.
  const remove = () => void (isSaved && toggle());

  return { isSaved, toggle, remove };
}
