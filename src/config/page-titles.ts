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

export const directoryInfo = (category?: { name: string; slug: string }, introduction?: string | null) =>
  category
    ? {
        title: `Best ${category.name} AI Tools`,
        description:
          introduction?.split('\n')[0] ??
          `Compare ${category.name} AI tools by features, pricing and ratings.`,
        path: paths.category(category.slug),
      }
    : { title: 'Find the right AI tool', path: paths.home };

/** A page that lists fewer tools is thin: it is `noindex`, and stays out of the sitemap. */
export const FEWEST_TO_INDEX = 3;

export const tagInfo = (tag: string) => ({
  title: `AI tools tagged "${tag}"`,
  description: `Compare AI tools for ${tag} by features, pricing and ratings.`,
  path: paths.tag(tag),
});

export const collectionInfo = (collection: { slug: string; title: string; introduction: string }) => ({
  title: collection.title,
  description:
    collection.introduction.split('\n')[0] ||
    `${collection.title}: a ranked list, with prices and free plans.`,
  path: paths.collection(collection.slug),
});
