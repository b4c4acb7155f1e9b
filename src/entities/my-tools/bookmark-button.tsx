import { Bookmark } from 'lucide-react';
import { Button } from '#components/button.tsx';
import { useBookmark } from './use-bookmark.ts';

export function BookmarkButton({
  tool,
  className,
}: {
  tool: Parameters<typeof useBookmark>[0];
  className: string;
}) {
  const { isSaved, toggle } = useBookmark(tool);
  return (
    <Button
      aria-label={`Bookmark ${tool.name}`}
      aria-pressed={isSaved}
      className={className}
      onClick={() => toggle()}
    >
      <Bookmark size={18} className={isSaved ? 'fill-accent text-accent' : undefined} />
    </Button>
  );
}
