import { useLayoutEffect } from 'react';
import { Helmet, HelmetProvider } from 'react-helmet-async';
import type { PageInfo } from '#config/page-titles.ts';
import { withoutToolName } from '#domain/tool-path.ts';
import { useSite } from './use-site.ts';

/**
 * The tags that came with the HTML go in the frame that brings their successors. Structured data names its path, and
 * stays while that is the address, for crawlers that run scripts.
 */
function dropPrerendered() {
  for (const node of document.head.querySelectorAll<HTMLElement>('[data-prerendered]')) {
    if (withoutToolName(node.dataset.prerendered ?? '') !== withoutToolName(location.pathname)) node.remove();
  }
}

/** Only crawlers read these, so the first screen does not wait for them. */
export function HeadTags({ title, description, path, keywords, noIndex }: PageInfo) {
  const site = useSite();
  const url = path && site.siteUrl + path;
  useLayoutEffect(() => {
    dropPrerendered();
    return dropPrerendered;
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
