import { useSyncExternalStore } from 'react';
import { drawnAddress } from './drawn-mark.ts';

const never = () => () => {};

/** True on the server, and in the render that takes its HTML over. */
export const useIsDrawn = () =>
  useSyncExternalStore(
    never,
    () => false,
    () => true,
  );

/** The same for a first render, where no second one is wanted. */
export const isDrawnAtFirst = () => typeof document === 'undefined' || Boolean(drawnAddress());
