import * as Radix from '@radix-ui/react-tabs';
import type { LucideIcon } from 'lucide-react';
import { Fragment, useEffect, useRef, useSyncExternalStore, type ReactNode } from 'react';
import { cx } from '#lib/cx.ts';

export interface TabEntry {
  id: string;
  label: string;
  icon: LucideIcon;
  badge?: ReactNode;
  /** A heading for it and those after it. */
  startsGroup?: string;
}

/** Radix keeps the arrow keys to one axis unless it has no orientation. All four work, as strip or sidebar. */
const EITHER_AXIS = null as unknown as undefined;

// Tailwind's `lg`, from which the strip is a sidebar.
const isSidebar = () => matchMedia('(min-width: 64rem)').matches;
function onResize(listener: () => void) {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

interface TabsProps {
  /** The elements' ids are `<name>-tab-<id>` and `<name>-panel`. */
  name: string;
  label: string;
  tabs: TabEntry[];
  current: string;
  onSelect: (id: string, isByArrowKey: boolean) => void;
  /** The current tab's content. */
  children: ReactNode;
}

export function Tabs({ name, label, tabs, current, onSelect, children }: TabsProps) {
  const isArrowing = useRef(false);
  const list = useRef<HTMLDivElement>(null);
  const isVertical = useSyncExternalStore(onResize, isSidebar);

  useEffect(() => {
    const tab = list.current?.querySelector<HTMLElement>('[aria-selected=true]');
    if (!list.current || !tab) return;
    if (!isVertical) {
      list.current.scrollLeft = tab.offsetLeft - (list.current.clientWidth - tab.clientWidth) / 2;
      return;
    }
    // Its neighbours show too, so that a list which goes on is seen to. `scrollIntoView` would also move the page.
    const { scrollTop, clientHeight } = list.current;
    const highest = tab.offsetTop - 2 * tab.clientHeight;
    const lowest = tab.offsetTop + 3 * tab.clientHeight - clientHeight;
    list.current.scrollTop = Math.max(lowest, Math.min(scrollTop, highest));
  }, [current, isVertical]);

  return (
    <Radix.Root
      value={current}
      orientation={EITHER_AXIS}
      className="flex-1 lg:grid lg:grid-cols-[14rem_minmax(0,1fr)]"
      onValueChange={(id) => isArrowing.current && onSelect(id, true)}
    >
      <div className="lg:border-r">
        <Radix.List
          ref={list}
          aria-label={label}
          aria-orientation={isVertical ? 'vertical' : 'horizontal'}
          className="relative flex overflow-auto px-3 py-2 max-lg:no-scrollbar max-lg:gap-0.5 max-lg:border-b lg:sticky lg:top-14 lg:max-h-[calc(100dvh-3.5rem)] lg:flex-col lg:py-2"
          onKeyDown={(event) => (isArrowing.current = event.defaultPrevented)}
          onPointerDown={() => (isArrowing.current = false)}
        >
          {tabs.map(({ id, label: text, icon: Icon, badge, startsGroup }) => (
            <Fragment key={id}>
              {startsGroup && (
                <span
                  aria-hidden
                  className="flex shrink-0 items-center text-[0.6875rem] font-semibold tracking-wide whitespace-nowrap text-muted uppercase max-lg:my-2 max-lg:ml-2 max-lg:border-l max-lg:pr-1 max-lg:pl-4 lg:mt-2 lg:mb-0.5 lg:px-2.5"
                >
                  {startsGroup}
                </span>
              )}
              <Radix.Trigger
                value={id}
                id={`${name}-tab-${id}`}
                aria-controls={`${name}-panel`}
                tabIndex={id === current ? 0 : -1}
                className="relative flex h-9 shrink-0 items-center gap-2 rounded-box px-2.5 text-sm font-medium whitespace-nowrap text-muted transition-colors hover:text-ink aria-selected:bg-raised aria-selected:text-ink lg:h-7 lg:[@media(height<47rem)]:h-6.25"
                // Radix would focus it by script, and that shows the keyboard's focus ring on a click.
                onMouseDownCapture={(event) => event.stopPropagation()}
                // Radix would take Page Up and Page Down for Home and End, where they should scroll.
                onKeyDownCapture={(event) => event.key.startsWith('Page') && event.stopPropagation()}
                onClick={() => id !== current && onSelect(id, false)}
              >
                <Icon size={15} className={cx(id === current && 'text-accent')} />
                <span className="flex-1 text-left">{text}</span> {badge}
              </Radix.Trigger>
            </Fragment>
          ))}
        </Radix.List>
      </div>
      <Radix.Content
        value={current}
        id={`${name}-panel`}
        aria-labelledby={`${name}-tab-${current}`}
        tabIndex={undefined}
        className="mx-auto w-full max-w-7xl p-4 pb-24 lg:px-8 lg:pt-6"
      >
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
