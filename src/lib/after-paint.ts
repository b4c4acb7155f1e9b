/** Lets the next frame answer a press before the slower work that follows from it. A hidden tab has no frames. */
export function afterPaint(work: () => void) {
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}
