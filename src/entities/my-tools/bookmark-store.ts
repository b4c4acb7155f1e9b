import { useSyncExternalStore } from 'react';
import { MAX_BOOKMARKS } from '#config/limits.ts';
import { MAX_ID } from '#domain/max-id.ts';
import { afterPaint } from '#lib/after-paint.ts';
import { storedValue } from '#lib/stored-value.ts';

const isId = (id: unknown): id is number =>
  typeof id === 'number' && Number.isInteger(id) && id > 0 && id <= MAX_ID;

export const BOOKMARKS_KEY = 'toolDirectoryBookmarks';

export const parseIds = (stored: unknown) =>
  Array.isArray(stored) ? [...new Set(stored.filter(isId))].slice(0, MAX_BOOKMARKS) : [];

/** The ids of My Tools, oldest first. */
export const bookmarkStore = storedValue(BOOKMARKS_KEY, parseIds);

/** The pressed button changes at once, and the counts and lists a frame later. */
const followBookmarks = (listener: () => void) => bookmarkStore.subscribe(() => afterPaint(listener));

/** While they are not needed it gives none, so that a bookmark does not draw the caller again. */
export const useBookmarks = (areNeeded = true) =>
  useSyncExternalStore(
    followBookmarks,
    () => (areNeeded ? bookmarkStore.get() : bookmarkStore.initial),
    () => bookmarkStore.initial,
  );
