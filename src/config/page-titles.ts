import { withSubject, type SiteSettings } from '#domain/site-settings.ts';
import { paths } from './paths.ts';

// The app and the pages written for crawlers both take their titles and descriptions from here.

export interface PageInfo {
  title: string;
  description?: string;
  /** The canonical path. */
  path?: string;
  keywords?: string[];
  noIndex?: boolean;
}

export const fullTitle = (title: string, siteName: string) => `${title} | ${siteName}`;

type Subject = Pick<SiteSettings, 'subject'>;

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Such as "Legal Tools". */
export const toolsInTitle = (site: Subject) => withSubject(site).split(' ').map(capitalised).join(' ');

/** Every second part takes the accent colour. */
export const headlineParts = (headline: string) => headline.split(/\*([^*]+)\*/);

export const plainHeadline = (site: Pick<SiteSettings, 'headline'>) => headlineParts(site.headline).join('');

export const directoryInfo = (
  site: SiteSettings,
  category?: { name: string; slug: string },
  introduction?: string | null,
) =>
  category
    ? {
        title: `Best ${category.name} ${toolsInTitle(site)}`,
        description:
          introduction?.split('\n')[0] ??
          `Compare ${category.name} ${withSubject(site)} by features, pricing and ratings.`,
        path: paths.category(category.slug),
      }
    : { title: plainHeadline(site), path: paths.home };

/** A page that lists fewer tools is thin: it is `noindex`, and stays out of the sitemap. */
export const FEWEST_TO_INDEX = 3;

export const tagInfo = (site: Subject, tag: string) => ({
  title: `${capitalised(withSubject(site))} tagged "${tag}"`,
  description: `Compare ${withSubject(site)} for ${tag} by features, pricing and ratings.`,
  path: paths.tag(tag),
});

export const collectionInfo = (collection: { slug: string; title: string; introduction: string }) => ({
  title: collection.title,
  description:
    collection.introduction.split('\n')[0] ||
    `${collection.title}: a ranked list, with prices and free plans.`,
  path: paths.collection(collection.slug),
});
