import { useQuery } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { SiteContext } from '#components/use-site.ts';
import { resolveSite } from '#config/site-config.ts';
import { siteConfig } from '#config/site.ts';
import { overviewQuery } from '#data/directory/get-overview.ts';
import { useAppliedScheme } from '#entities/theme/use-theme.ts';

/** The page comes with the owner's settings, which a static host has as of its last build. The overview has today's. */
export function SiteProvider({ children }: { children: ReactNode }) {
  const { data, dataUpdatedAt } = useQuery(overviewQuery);
  // A reply from browser storage has no time, and is likely to be older than the page.
  const saved = dataUpdatedAt > 0 ? data : (siteConfig.saved ?? data);
  const site = useMemo(() => resolveSite(siteConfig, saved), [saved]);
  useAppliedScheme(site.theme);
  return <SiteContext value={site}>{children}</SiteContext>;
}
