import { asNumberRecord, storedValue } from './stored-value.ts';

const SCROLL_RESTORE_MS = 5000;
const MOBILE_BREAKPOINT = 768;
const REMEMBERED_ENTRIES = 50;
const positions = storedValue('scrollPositions', asNumberRecord, 'sessionStorage');

export const isMobile = () => innerWidth < MOBILE_BREAKPOINT;
export const prefersReducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

export const savedScroll = (entry = '') => positions.get()[entry];

export function saveScroll(entry: string, top: number) {
  const others = Object.entries(positions.get()).filter(([key]) => key !== entry);
  positions.set(Object.fromEntries([...others.slice(-REMEMBERED_ENTRIES), [entry, top]]));
}

/** A ref for a row that scrolls sideways, which the visitor then finds as they left it. */
export const keepingSideScroll = (name: string) => (row: HTMLElement | null) => {
  if (!row) return undefined;
  const left = savedScroll(name);
  if (left) row.scrollLeft = left;
  let lastLeft = left ?? 0;
  const track = () => void (lastLeft = row.scrollLeft);
  row.addEventListener('scroll', track, { passive: true });
  return () => {
    row.removeEventListener('scroll', track);
    saveScroll(name, lastLeft);
  };
};

/** Holds the position until the page has loaded enough to reach it, or the visitor scrolls. Returns a cancel. */
export function restoreScroll(top: number) {
  const deadline = performance.now() + SCROLL_RESTORE_MS;
  const stop = new AbortController();
  for (const event of ['wheel', 'touchmove', 'keydown']) {
    addEventListener(event, () => stop.abort(), { passive: true, signal: stop.signal });
  }

  function attempt() {
    if (stop.signal.aborted) return;
    scrollTo(0, top);
    const isSettled = Math.abs(scrollY - top) < 1 && !document.querySelector('.skeleton, [aria-busy=true]');
    if (isSettled || performance.now() > deadline) stop.abort();
    else requestAnimationFrame(attempt);
  }
  attempt();
  return () => stop.abort();
}

export function scrollToElement(element: Element | null, offset: number) {
  if (!element) return;
  const top = element.getBoundingClientRect().top + scrollY - offset;
  scrollTo({ top, behavior: prefersReducedMotion() ? 'instant' : 'smooth' });
}
