import { useLayoutEffect } from 'react';
import { Helmet, HelmetProvider } from 'react-helmet-async';
import type { PageInfo } from '#config/page-titles.ts';
import { dropPrerendered } from './drop-prerendered.ts';
import { useSite } from './use-site.ts';

/** Only crawlers read these, so the first screen does not wait for them. */
export function HeadTags({ title, description, path, keywords, noIndex }: PageInfo) {
  const site = useSite();
  const url = path && site.siteUrl + path;
  useLayoutEffect(() => {
    dropPrerendered(document.head);
    return () => dropPrerendered(document.head);
  });
  return (
    <HelmetProvider>
      <Helmet>
        <meta name="description" content={description ?? site.description} />
        {keywords && <meta name="keywords" content={keywords.join(', ')} />}
        {noIndex && <meta name="robots" content="noindex" />}
        {url && <link rel="canonical" href={url} />}
        {url && <meta property="og:url" content={url} />}
        <meta property="og:type" content="website" />
        <meta property="og:site_name" content={site.name} />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description ?? site.description} />
      </Helmet>
    </HelmetProvider>
  );
}
