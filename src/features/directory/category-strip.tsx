import { Ellipsis } from 'lucide-react';
import { startTransition, useEffect, useOptimistic, useRef, type ComponentProps } from 'react';
import { CategoryIcon } from '#components/category-icon.tsx';
import type { Category } from '#data/directory/get-overview.ts';
import { isMobile, prefersReducedMotion } from '#lib/scroll.ts';
import { leadingCategories } from './leading-categories.ts';
import { splitName } from './split-name.ts';

const STRIP_HINT = { distance: 100, afterMs: 2500, backAfterMs: 1000 };
/** Past two rows of a laptop's screen, the strip is cut down to one. */
const BUBBLES = { most: 28, whenCut: 14 };
const ALL = { id: 0, name: 'All', icon: null };

interface CategoryStripProps {
  categories: Category[] | undefined;
  selectedId: number | undefined;
  onSelect: (id: number) => void;
  onShowAll: () => void;
}

/** Nudges the strip to show that it scrolls, unless the visitor has already moved it. */
function hintAtOverflow(strip: HTMLElement) {
  let timer = setTimeout(() => {
    if (
      !isMobile() ||
      prefersReducedMotion() ||
      strip.scrollLeft > 0 ||
      strip.scrollWidth <= strip.clientWidth
    )
      return;
    strip.scrollTo({ left: STRIP_HINT.distance, behavior: 'smooth' });
    timer = setTimeout(() => strip.scrollTo({ left: 0, behavior: 'smooth' }), STRIP_HINT.backAfterMs);
  }, STRIP_HINT.afterMs);
  const cancel = () => clearTimeout(timer);
  strip.addEventListener('pointerdown', cancel, { once: true });
  return cancel;
}

function Bubble({ name, children, ...button }: { name: string } & ComponentProps<'button'>) {
  return (
    <button
      type="button"
      className="group flex h-22 w-18 shrink-0 snap-center aria-pressed:[scroll-initial-target:nearest] flex-col items-center gap-1.5 rounded-box text-xs leading-tight text-muted transition-colors hover:text-ink aria-pressed:text-ink"
      {...button}
    >
      <span className="grid size-12 shrink-0 place-items-center rounded-full border bg-surface transition-colors group-hover:border-accent/60 group-aria-pressed:border-accent group-aria-pressed:bg-accent group-aria-pressed:text-night">
        {children}
      </span>
      <span className="line-clamp-2 max-w-full whitespace-pre-line">{splitName(name).join('\n')}</span>
    </button>
  );
}

export function CategoryStrip({ categories, selectedId, onSelect, onShowAll }: CategoryStripProps) {
  // The view arrives a moment after a press. Until then the strip shows what was asked for.
  const [askedId, ask] = useOptimistic(selectedId);
  const pressedId = categories?.find(({ id }) => id === askedId)?.parent_id ?? askedId;
  const tops = categories?.filter(({ parent_id }) => !parent_id) ?? [];
  const isCut = tops.length > BUBBLES.most;
  const shown = isCut ? leadingCategories(tops, BUBBLES.whenCut, pressedId) : tops;
  const strip = useRef<HTMLDivElement>(null);
  const isLoaded = categories !== undefined;

  const select = (id: number) =>
    startTransition(() => {
      ask(id);
      onSelect(id);
    });

  useEffect(() => (isLoaded && strip.current ? hintAtOverflow(strip.current) : undefined), [isLoaded]);

  useEffect(() => {
    const selected = strip.current?.querySelector<HTMLElement>('[aria-pressed=true]');
    if (isLoaded && selectedId && selected && strip.current) {
      strip.current.scrollLeft = selected.offsetLeft - (strip.current.clientWidth - selected.clientWidth) / 2;
    }
  }, [isLoaded, selectedId]);

  return (
    <div
      ref={strip}
      role="group"
      aria-label="Categories"
      className="no-scrollbar relative -mx-4 -mb-2 flex min-h-23 self-stretch overflow-x-auto px-2 pt-1 md:-mx-2 md:flex-wrap md:justify-center md:px-0"
    >
      {categories &&
        [ALL, ...shown].map(({ id, name, icon }) => (
          <Bubble key={id} name={name} aria-pressed={id === pressedId} onClick={() => select(id)}>
            <CategoryIcon name={icon} />
          </Bubble>
        ))}
      {isCut && (
        <Bubble name={`${tops.length - shown.length} more`} aria-haspopup="dialog" onClick={onShowAll}>
          <Ellipsis size={20} />
        </Bubble>
      )}
    </div>
  );
}
