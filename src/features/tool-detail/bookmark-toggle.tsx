import { Bookmark } from 'lucide-react';
import { useState, type CSSProperties } from 'react';
import { Button } from '#components/button.tsx';
import { useBookmark } from '#entities/my-tools/use-bookmark.ts';
import { cx } from '#lib/cx.ts';

const CELEBRATION_MS = 2500;
const COLOURS = ['bg-accent', 'bg-bad', 'bg-good', 'bg-ink'];
const PIECES = Array.from({ length: 20 }, (_, index) => {
  const angle = (index / 20) * 2 * Math.PI;
  const reach = 36 + (index % 3) * 16;
  return { '--x': `${Math.cos(angle) * reach}px`, '--y': `${Math.sin(angle) * reach}px` } as CSSProperties;
});

function Confetti() {
  return (
    <span
      aria-hidden
      data-celebration
      className="pointer-events-none absolute top-1/2 left-1/2 motion-reduce:hidden"
    >
      {PIECES.map((style, index) => (
        <span
          key={index}
          style={style}
          className={cx('absolute h-2 w-1 animate-confetti', COLOURS[index % COLOURS.length])}
        />
      ))}
    </span>
  );
}

export function BookmarkToggle({ tool }: { tool: { id: number; name: string } }) {
  const { isSaved, toggle } = useBookmark(tool);
  const [isCelebrating, setCelebrating] = useState(false);

  function press() {
    if (
      !toggle({ title: 'Added to My Tools!', description: `${tool.name} has been saved to your collection` })
    )
      return;
    setCelebrating(true);
    setTimeout(() => setCelebrating(false), CELEBRATION_MS);
  }

  return (
    <Button
      aria-label={`Bookmark ${tool.name}`}
      aria-pressed={isSaved}
      className="relative gap-1.5 px-0"
      onClick={press}
    >
      <Bookmark size={16} className={isSaved ? 'fill-accent text-accent' : undefined} />
      Bookmark
      {isCelebrating && <Confetti />}
    </Button>
  );
}
