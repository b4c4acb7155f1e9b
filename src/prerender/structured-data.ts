import { paths } from '#config/paths.ts';
import type { Site } from '#config/site-config.ts';
import type { IndexedTool, Page } from './types.ts';

type Place = Pick<Page, 'title' | 'path' | 'description'>;

export const websiteData = ({ name, description, siteUrl }: Site) => ({
  '@type': 'WebSite',
  name,
  url: siteUrl + paths.home,
  description,
  potentialAction: {
    '@type': 'SearchAction',
    target: `${siteUrl}${paths.search('')}{search_term_string}`,
    'query-input': 'required name=search_term_string',
  },
});

export const pageData = ({ siteUrl }: Site, { title, path, description }: Place) => ({
  '@type': 'WebPage',
  name: title,
  url: siteUrl + path,
  description,
});

const listItems = ({ siteUrl }: Site, places: Place[], key: 'url' | 'item') =>
  places.map(({ title, path }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name: title,
    [key]: siteUrl + path,
  }));

export const breadcrumbData = (site: Site, places: Place[]) => ({
  '@type': 'BreadcrumbList',
  itemListElement: listItems(site, [{ title: 'Home', path: paths.home }, ...places], 'item'),
});

export function collectionData(site: Site, place: Place, tools: IndexedTool[]) {
  const places = tools.map(({ id, name }) => ({ title: name, path: paths.tool({ id, name }) }));
  return {
    ...pageData(site, place),
    '@type': 'CollectionPage',
    mainEntity: { '@type': 'ItemList', itemListElement: listItems(site, places, 'url') },
  };
}
