import { useLayoutEffect } from 'react';
import { Helmet, HelmetProvider } from 'react-helmet-async';
import type { PageInfo } from '#config/page-titles.ts';
import { SITE_DEFAULTS } from '#config/site-config.ts';
import { site } from '#config/site.ts';
import { dropPrerendered } from './drop-prerendered.ts';

/** Only crawlers read these, so the first screen does not wait for them. */
export function HeadTags({
  title,
  description = SITE_DEFAULTS.description,
  path,
  keywords,
  noIndex,
}: PageInfo) {
  const url = path && site.siteUrl + path;
  useLayoutEffect(() => {
    dropPrerendered(document.head);
    return () => dropPrerendered(document.head);
  });
  return (
    <HelmetProvider>
      <Helmet>
        <meta name="description" content={description} />
        {keywords && <meta name="keywords" content={keywords.join(', ')} />}
        {noIndex && <meta name="robots" content="noindex" />}
        {url && <link rel="canonical" href={url} />}
        {url && <meta property="og:url" content={url} />}
        <meta property="og:type" content="website" />
        <meta property="og:site_name" content={site.name} />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
      </Helmet>
    </HelmetProvider>
  );
}
