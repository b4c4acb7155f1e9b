import { COMPARED } from '#domain/tool-lists.ts';

export const PAGE_SIZE = 20;
export { MAX_SEARCH_LENGTH } from '#domain/tool-lists.ts';
export const MAX_BOOKMARKS = 1000;

export const SEARCH_SCROLL_OFFSET = { mobile: 120, desktop: 100 };

export const SEARCH_DEBOUNCE_MS = 250;

export const READS = { freshMs: 60_000, retries: 3, retryDelayMs: 1000, timeoutMs: 15_000 };

/** The database holds the same number. */
export const TRASH_DAYS = 30;

export const COMPARE = { ...COMPARED, suggestions: 8 };

/** Lengths in characters. `submit_review` checks the same numbers. */
export const REVIEW = { name: 60, title: 120, content: 2000 };

export const MIRROR = {
  toolsPerRequest: 250,
  /** Safari allows a site about 2.6 million characters. */
  maxCharacters: 2_000_000,
  /** Left free for bookmarks and everything else that the site stores. */
  spareCharacters: 100_000,
  freshMs: 3_600_000,
  fillAfterMs: 1000,
};

export const HEARTBEAT_MS = 30_000;
