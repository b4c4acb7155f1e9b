import { createContext, use } from 'react';
import { resolveSite } from '#config/site-config.ts';
import { siteConfig } from '#config/site.ts';

export const SiteContext = createContext(resolveSite(siteConfig));

/** The site's name, texts and theme, as the owner has set them. */
export const useSite = () => use(SiteContext);
