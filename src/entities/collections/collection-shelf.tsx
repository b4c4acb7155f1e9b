import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { Link } from 'react-router-dom';
import { Button } from '#components/button.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import { paths } from '#config/paths.ts';
import { collectionsQuery } from '#data/collections/collections.ts';
import type { CollectionSummary } from '#data/collections/types.ts';
import { plural } from '#lib/format.ts';
import { useInView } from '#lib/use-in-view.ts';

const SHOWN_AT_FIRST = 6;

function CollectionCard({
  collection: { slug, title, tool_count, first_tools },
}: {
  collection: CollectionSummary;
}) {
  return (
    <Link
      to={paths.collection(slug)}
      className="panel flex h-full flex-col p-4 transition-colors hover:border-accent/50 hover:bg-raised/60"
    >
      <span className="flex gap-1.5">
        {first_tools.map((tool, place) => (
          <ToolLogo key={place} tool={tool} className="size-9 text-sm" />
        ))}
      </span>
      <span className="mt-3 font-semibold wrap-anywhere">{title}</span>{' '}
      <span className="mt-0.5 text-sm text-muted">{plural(tool_count, 'tool')}</span>
    </Link>
  );
}

/** Asks for the collections only as the visitor nears it, and shows nothing if there are none. */
export function CollectionShelf({ title, exceptSlug }: { title: string; exceptSlug?: string }) {
  const headingId = useId();
  const [ref, isNear] = useInView();
  const [showsAll, setShowsAll] = useState(false);
  const { data } = useQuery({ ...collectionsQuery(), enabled: isNear });
  const collections = data?.filter(({ slug }) => slug !== exceptSlug) ?? [];
  if (collections.length === 0) return <div ref={ref} className="m-0" />;

  return (
    <section ref={ref} aria-labelledby={headingId}>
      <h2 id={headingId} className="heading">
        {title}
      </h2>
      <ul className="mt-4 grid grid-cols-[repeat(auto-fill,minmax(16rem,1fr))] gap-3 md:gap-4">
        {collections.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((collection) => (
          <li key={collection.slug}>
            <CollectionCard collection={collection} />
          </li>
        ))}
      </ul>
      {collections.length > SHOWN_AT_FIRST && (
        <Button aria-expanded={showsAll} className="mt-4" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${collections.length} collections`}
        </Button>
      )}
    </section>
  );
}
