import { useSyncExternalStore } from 'react';

const never = () => () => {};

/** True on the server, and in the render that takes its HTML over. */
export const useIsDrawn = () =>
  useSyncExternalStore(
    never,
    () => false,
    () => true,
  );

/** The same for a first render, where no second one is wanted. */
export const isDrawnAtFirst = () =>
  typeof document === 'undefined' || Boolean(document.documentElement.dataset.drawn);
