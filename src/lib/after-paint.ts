/** Lets the next frame answer a press before the slower work that follows from it. */
export const afterPaint = (work: () => void) => void requestAnimationFrame(() => setTimeout(work));
