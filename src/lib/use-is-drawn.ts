import { useSyncExternalStore } from 'react';

const never = () => () => {};

/** True on the server, and in the render that takes its HTML over. */
export const useIsDrawn = () =>
  useSyncExternalStore(
    never,
    () => false,
    () => true,
  );
