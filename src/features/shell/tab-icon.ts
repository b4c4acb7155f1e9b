import { useEffect } from 'react';
import { useSite } from '#components/use-site.ts';
import { resolveSite } from '#config/site-config.ts';
import { siteConfig } from '#config/site.ts';
import { markSource } from '#lib/site-mark.ts';

let shown = markSource(resolveSite(siteConfig));

/** The favicon's file is as old as the page, so a newer mark takes its place. */
export function TabIcon() {
  const source = markSource(useSite());
  useEffect(() => {
    if (source === shown) return;
    shown = source;
    document.querySelector('link[rel=icon]')?.setAttribute('href', source);
  }, [source]);
  return null;
}
