import { useSyncExternalStore } from 'react';

export interface Store<T> {
  /** What a page that is drawn on the server shows. */
  initial: T;
  get: () => T;
  set: (value: T) => void;
  subscribe: (listener: () => void) => () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    initial,
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/**
 * JSON in browser storage, in step across tabs. `parse` turns whatever is there (undefined if nothing) into a
 * valid value. Where storage is corrupt, full or forbidden, the value lives on in memory.
 */
export function storedValue<T>(
  key: string,
  parse: (stored: unknown) => T,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): Store<T> {
  const memory = createStore(parse(undefined));
  if (typeof window === 'undefined') return memory;

  function read() {
    try {
      const text = window[area].getItem(key);
      return text === null ? memory.initial : parse(JSON.parse(text));
    } catch (error) {
      console.warn(`Could not read ${key}.`, error);
      return memory.initial;
    }
  }

  memory.set(read());
  addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) memory.set(read());
  });

  return {
    ...memory,
    set(value) {
      try {
        if (value === undefined) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
      } catch (error) {
        console.warn(`Could not save ${key}.`, error);
      }
      memory.set(value);
    },
  };
}

export const useStore = <T>(store: Store<T>) =>
  useSyncExternalStore(store.subscribe, store.get, () => store.initial);

/** Draws its caller again only when the answer changes, and not with each change to the list. */
export const useIsIn = <T>(store: Store<T[]>, item: T) =>
  useSyncExternalStore(
    store.subscribe,
    () => store.get().includes(item),
    () => store.initial.includes(item),
  );

export const asRecord = (value: unknown) =>
  (typeof value === 'object' && value ? value : {}) as Record<string, unknown>;

/** Keeps the entries of a stored object whose values are numbers. */
export const asNumberRecord = (value: unknown) =>
  Object.fromEntries(
    Object.entries(asRecord(value)).filter(([, each]) => typeof each === 'number'),
  ) as Record<string, number>;
