import { paths } from '#config/paths.ts';
import { SITE_DEFAULTS, type SiteConfig } from '#config/site-config.ts';
import { factsUpdatedAt } from '#domain/tool-fields.ts';
import type { DescribedTool, IndexedTool, Page } from './types.ts';

type Place = Pick<Page, 'title' | 'path' | 'description'>;

export const websiteData = ({ name, siteUrl }: SiteConfig) => ({
  '@type': 'WebSite',
  name,
  url: siteUrl + paths.home,
  description: SITE_DEFAULTS.description,
  potentialAction: {
    '@type': 'SearchAction',
    target: `${siteUrl}${paths.search('')}{search_term_string}`,
    'query-input': 'required name=search_term_string',
  },
});

export const pageData = ({ siteUrl }: SiteConfig, { title, path, description }: Place) => ({
  '@type': 'WebPage',
  name: title,
  url: siteUrl + path,
  description,
});

const listItems = ({ siteUrl }: SiteConfig, places: Place[], key: 'url' | 'item') =>
  places.map(({ title, path }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name: title,
    [key]: siteUrl + path,
  }));

export const breadcrumbData = (site: SiteConfig, places: Place[]) => ({
  '@type': 'BreadcrumbList',
  itemListElement: listItems(site, [{ title: 'Home', path: paths.home }, ...places], 'item'),
});

export function collectionData(site: SiteConfig, place: Place, tools: IndexedTool[]) {
  const places = tools.map(({ id, name }) => ({ title: name, path: paths.tool({ id, name }) }));
  return {
    ...pageData(site, place),
    '@type': 'CollectionPage',
    mainEntity: { '@type': 'ItemList', itemListElement: listItems(site, places, 'url') },
  };
}

export function toolData(site: SiteConfig, tool: DescribedTool) {
  // With no count the figure is the editor's, and a demo's ratings are invented.
  const isRated = tool.rating_count > 0 && !site.demo;
  return {
    '@type': 'SoftwareApplication',
    name: tool.name,
    description: tool.description || (tool.excerpt ?? undefined),
    url: site.siteUrl + paths.tool(tool),
    applicationCategory: tool.category,
    dateModified: factsUpdatedAt(tool),
    ...(tool.safety.verdict === 'verified' && { sameAs: tool.url }),
    ...(tool.platforms.length > 0 && { operatingSystem: tool.platforms.join(', ') }),
    ...(tool.key_features.length > 0 && { featureList: tool.key_features }),
    ...(tool.company && { publisher: { '@type': 'Organization', name: tool.company } }),
    ...(tool.pricing_model === 'free' && { offers: { '@type': 'Offer', price: 0, priceCurrency: 'USD' } }),
    ...(isRated && {
      aggregateRating: {
        '@type': 'AggregateRating',
        ratingValue: tool.average_rating,
        ratingCount: tool.rating_count,
        bestRating: 5,
        worstRating: 1,
      },
    }),
  };
}
