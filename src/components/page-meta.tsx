import { useLayoutEffect } from 'react';
import { fullTitle, type PageInfo } from '#config/page-titles.ts';
import { lazyPart } from '#lib/lazy-part.ts';
import { Boundary } from './boundary.tsx';
import { useSite } from './use-site.ts';

const HeadTags = lazyPart(() => import('./head-tags.tsx'), 'HeadTags');

export function PageMeta(page: PageInfo) {
  const title = fullTitle(page.title, useSite().name);
  useLayoutEffect(() => {
    // Helmet would add a second title, and leave none while the next page loads.
    document.title = title;
  });
  return (
    <Boundary>
      <HeadTags {...page} title={title} />
    </Boundary>
  );
}
