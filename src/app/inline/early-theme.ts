import type { SiteConfig } from '#config/site-config.ts';

/** Before the first paint. A script does it, since the security policy allows no style that varies. */
export function applyEarlyTheme({
  saved,
  variables = {},
}: SiteConfig & { variables?: Record<string, string> }) {
  const { style, dataset } = document.documentElement;
  for (const [name, value] of Object.entries(variables)) style.setProperty(name, value);
  if (saved?.theme?.color_scheme === 'device' && matchMedia('(prefers-color-scheme: light)').matches)
    dataset.scheme = 'light';
  try {
    const chosen = /^"(dark|light)"$/.exec(localStorage.getItem('colorScheme') ?? '')?.[1];
    if (chosen) dataset.scheme = chosen;
  } catch {
    // Storage is forbidden, so there is no choice to follow.
  }
}
