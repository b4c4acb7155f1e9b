import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '#components/loaded.tsx';
import { PageMeta } from '#components/page-meta.tsx';

interface PrivatePageProps<Data> {
  title: string;
  /** Its data is null if the link opens nothing. */
  query: UseQueryResult<Data | null>;
  ended: ReactNode;
  children: (data: Data) => ReactNode;
}

/** The frame of a page that a private link opens. */
export function PrivatePage<Data>({ title, query, ended, children }: PrivatePageProps<Data>) {
  if (query.data === null) return ended;
  return (
    <div className="page max-w-2xl space-y-6 pt-8 pb-20 md:pt-14">
      <PageMeta title={title} noIndex />
      <h1 className="text-3xl font-semibold tracking-tighter md:text-4xl">{title}</h1>
      <Loaded query={query} subject="this page" skeleton="h-56">
        {children}
      </Loaded>
    </div>
  );
}
