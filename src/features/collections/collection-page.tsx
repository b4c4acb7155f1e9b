import { useQuery } from '@tanstack/react-query';
import { Columns2, ListOrdered } from 'lucide-react';
import { Link, useParams } from 'react-router-dom';
import { CopyLinkButton } from '#components/copy-link-button.tsx';
import { EmptyState } from '#components/empty-state.tsx';
import { LoadError } from '#components/load-error.tsx';
import { NotFound } from '#components/not-found.tsx';
import { PageMeta } from '#components/page-meta.tsx';
import { COMPARE } from '#config/limits.ts';
import { collectionInfo, FEWEST_TO_INDEX } from '#config/page-titles.ts';
import { paths } from '#config/paths.ts';
import { ApiError } from '#data/api-error.ts';
import { collectionQuery } from '#data/collections/collections.ts';
import type { Collection } from '#data/collections/types.ts';
import { CollectionShelf } from '#entities/collections/collection-shelf.tsx';
import { useMarkAsResults } from '#entities/directory/last-results.ts';
import { formatDay, plural } from '#lib/format.ts';
import { PickCard } from './pick-card.tsx';

function Heading({
  collection: { slug, title, introduction, updated_at, tools },
}: {
  collection: Collection;
}) {
  const first = tools.slice(0, COMPARE.most).map(({ id }) => id);
  return (
    <header>
      <p className="text-sm text-muted">
        <span className="font-medium text-accent">Collection</span> · {plural(tools.length, 'tool')} · Edited{' '}
        <time dateTime={updated_at}>{formatDay(updated_at)}</time>
      </p>
      <h1 className="mt-2 text-3xl font-semibold tracking-tighter text-balance wrap-anywhere md:text-5xl">
        {title}
      </h1>
      {introduction && (
        <p className="mt-3 max-w-3xl wrap-anywhere whitespace-pre-line text-muted md:mt-4 md:text-lg">
          {introduction}
        </p>
      )}
      <div className="mt-5 flex flex-wrap gap-2">
        {first.length >= COMPARE.least && (
          <Link to={paths.compare(first)} className="btn">
            <Columns2 size={16} /> Compare {first.length < tools.length ? `the top ${first.length}` : 'them'}
          </Link>
        )}
        <CopyLinkButton path={paths.collection(slug)} label="Copy link" className="btn" />
      </div>
    </header>
  );
}

export function CollectionPage() {
  const { slug = '' } = useParams();
  const markAsResults = useMarkAsResults();
  const { data, error, refetch } = useQuery(collectionQuery(slug));
  if (error instanceof ApiError && [400, 404].includes(error.status)) {
    return (
      <NotFound title="Collection Not Found" text="It may have been taken down, or the address mistyped." />
    );
  }

  return (
    <div className="page max-w-5xl space-y-8 pt-8 pb-24 md:space-y-10 md:pt-14">
      {data ? (
        <>
          <PageMeta {...collectionInfo(data)} noIndex={data.tools.length < FEWEST_TO_INDEX} />
          <Heading collection={data} />
          {data.tools.length > 0 ? (
            <ol aria-label="Picks" className="space-y-3 md:space-y-4">
              {data.tools.map((tool, index) => (
                <li key={tool.id}>
                  <PickCard tool={tool} rank={index + 1} onOpen={markAsResults} />
                </li>
              ))}
            </ol>
          ) : (
            <EmptyState
              heading="h2"
              icon={ListOrdered}
              title="No tools to show"
              text="This collection has no listed tool at present."
            />
          )}
          <CollectionShelf title="More collections" exceptSlug={slug} />
        </>
      ) : error ? (
        <>
          <PageMeta title="Collection" />
          <h1 className="sr-only">Collection</h1>
          <LoadError title="Could not load this collection" error={error} retry={refetch} />
        </>
      ) : (
        <div role="status" aria-label="Loading" className="skeleton h-dvh" />
      )}
    </div>
  );
}
