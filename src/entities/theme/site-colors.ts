import { useLayoutEffect } from 'react';
import { useSite } from '#components/use-site.ts';
import type { Theme } from '#config/theme.ts';
import { themeVariables } from '#lib/theme-colors.ts';

export function applyColors(theme: Theme) {
  for (const [name, value] of Object.entries(themeVariables(theme)))
    document.documentElement.style.setProperty(name, value);
}

/** The page came with the colours of when it was written. This follows any change since. */
export function SiteColors() {
  const { theme } = useSite();
  useLayoutEffect(() => applyColors(theme), [theme]);
  return null;
}
