import { COMPARE } from '#config/limits.ts';
import { parseIds } from '../my-tools/bookmark-store.ts';
import { storedValue } from '#lib/stored-value.ts';

/** The ids of the tools that the visitor has collected to compare. */
export const comparedTools = storedValue('comparedTools', (stored) =>
  parseIds(stored).slice(0, COMPARE.most),
);
