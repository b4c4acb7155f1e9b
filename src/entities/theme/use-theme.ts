import { useLayoutEffect, useSyncExternalStore } from 'react';
import { SCHEME_COLORS, type Scheme, type Theme } from '#config/theme.ts';
import { storedValue, useStore } from '#lib/stored-value.ts';
import { themeVariables } from '#lib/theme-colors.ts';

/** The visitor's own choice. app/early-requests.ts reads it too, before the first paint. */
export const chosenScheme = storedValue<Scheme | undefined>('colorScheme', (value) =>
  value === 'dark' || value === 'light' ? value : undefined,
);

const lightDevice = matchMedia('(prefers-color-scheme: light)');
function onDeviceChange(listener: () => void) {
  lightDevice.addEventListener('change', listener);
  return () => lightDevice.removeEventListener('change', listener);
}

/** The scheme on screen, and the one that a visitor gets who has not chosen. */
export function useScheme({ color_scheme: setting }: Theme) {
  const device = useSyncExternalStore<Scheme>(onDeviceChange, () => (lightDevice.matches ? 'light' : 'dark'));
  const standard = setting === 'device' ? device : setting;
  return { scheme: useStore(chosenScheme) ?? standard, standard };
}

export function applyColors(theme: Theme) {
  for (const [name, value] of Object.entries(themeVariables(theme)))
    document.documentElement.style.setProperty(name, value);
}

export function useAppliedTheme(theme: Theme) {
  const { scheme } = useScheme(theme);
  useLayoutEffect(() => applyColors(theme), [theme]);
  useLayoutEffect(() => {
    document.documentElement.dataset.scheme = scheme;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', SCHEME_COLORS[scheme].night);
  }, [scheme]);
}
