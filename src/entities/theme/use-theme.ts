import { useLayoutEffect, useSyncExternalStore } from 'react';
import { SCHEME_COLORS, type Scheme, type Theme } from '#config/theme.ts';
import { storedValue, useStore } from '#lib/stored-value.ts';
import { useIsDrawn } from '#lib/use-is-drawn.ts';

/** The visitor's own choice. app/inline/early-theme.ts reads it too, before the first paint. */
export const chosenScheme = storedValue<Scheme | undefined>('colorScheme', (value) =>
  value === 'dark' || value === 'light' ? value : undefined,
);

const LIGHT_DEVICE = '(prefers-color-scheme: light)';
const deviceScheme = () => (matchMedia(LIGHT_DEVICE).matches ? 'light' : 'dark');
function onDeviceChange(listener: () => void) {
  const query = matchMedia(LIGHT_DEVICE);
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

/** The scheme on screen, and the one that a visitor gets who has not chosen. */
export function useScheme({ color_scheme: setting }: Theme) {
  const device = useSyncExternalStore<Scheme>(onDeviceChange, deviceScheme, () => 'dark');
  const standard = setting === 'device' ? device : setting;
  return { scheme: useStore(chosenScheme) ?? standard, standard };
}

export function useAppliedScheme(theme: Theme) {
  const { scheme } = useScheme(theme);
  // Until then this browser's choice is not known here, and the page has it already.
  const isDrawn = useIsDrawn();
  useLayoutEffect(() => {
    if (isDrawn) return;
    document.documentElement.dataset.scheme = scheme;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', SCHEME_COLORS[scheme].night);
  }, [scheme, isDrawn]);
}
