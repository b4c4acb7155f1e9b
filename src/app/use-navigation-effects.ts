import { useLayoutEffect, useRef } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';
import { restoreScroll, saveScroll, savedScroll } from '#lib/scroll.ts';

interface LinkState {
  scrollFrom?: string;
  /** Only the address has changed, as the visitor typed or chose something. */
  isSamePage?: boolean;
  /** Even from the same page. */
  toTop?: boolean;
}

/**
 * A new page starts at the top with focus on its content. Reload, Back, and a link whose state names a history
 * entry in `scrollFrom`, return to where the visitor was.
 */
export function useNavigationEffects() {
  const location = useLocation();
  const type: string = useNavigationType();
  const lastPath = useRef(location.pathname);

  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    const entry = location.key + location.pathname;
    const { scrollFrom, isSamePage, toTop } = (location.state ?? {}) as LinkState;
    const isNewPage = lastPath.current !== location.pathname && !(isSamePage && type !== 'POP');
    lastPath.current = location.pathname;

    // A page opened afresh has no key of its own, so a position saved under that name is not its position.
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const isFresh = location.key === 'default' && !isNewPage && load?.type === 'navigate';
    const top = isFresh ? undefined : savedScroll(type === 'POP' ? entry : scrollFrom);

    if (isNewPage || (toTop && type !== 'POP')) scrollTo(0, 0);
    if (isNewPage && !isSamePage) document.getElementById('main')?.focus({ preventScroll: true });
    const cancelRestore = top === undefined ? undefined : restoreScroll(top);

    let lastY = top ?? scrollY;
    const track = () => void (lastY = scrollY);
    // The last scroll may not have been announced yet.
    const leave = () => saveScroll(entry, scrollY);
    addEventListener('scroll', track, { passive: true });
    addEventListener('click', track, true);
    addEventListener('pagehide', leave);
    return () => {
      cancelRestore?.();
      removeEventListener('scroll', track);
      removeEventListener('click', track, true);
      removeEventListener('pagehide', leave);
      saveScroll(entry, lastY);
    };
  }, [location, type]);
}
