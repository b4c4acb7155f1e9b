import { useQuery } from '@tanstack/react-query';
import { Bookmark, Check } from 'lucide-react';
import { Link, useSearchParams } from 'react-router-dom';
import { LoadError } from '#components/load-error.tsx';
import { NotFound } from '#components/not-found.tsx';
import { PageMeta } from '#components/page-meta.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import { useSite } from '#components/use-site.ts';
import { MAX_BOOKMARKS } from '#config/limits.ts';
import { paths } from '#config/paths.ts';
import { watchQuery } from '#data/my-tools/watch-tools.ts';
import { withSubject } from '#domain/site-settings.ts';
import { useMarkAsResults } from '#entities/directory/last-results.ts';
import { useBookmarks } from '#entities/my-tools/bookmark-store.ts';
import { plural } from '#lib/format.ts';
import { parseIdList } from '#lib/id-list.ts';
import { toast } from '#lib/toast.ts';
import { addTools } from './add-tools.ts';

export function SharedToolsPage() {
  const title = `A shared list of ${withSubject(useSite())}`;
  const asked = parseIdList(useSearchParams()[0].get('tools'));
  const markAsResults = useMarkAsResults();
  const saved = new Set(useBookmarks());
  const { data, error, isLoading, refetch } = useQuery(watchQuery(asked.ids.slice(0, MAX_BOOKMARKS)));
  const tools = data?.tools.filter(({ listed }) => listed) ?? [];
  const fresh = tools.map(({ id }) => id).filter((id) => !saved.has(id));
  const leftOut = asked.ids.length + asked.invalid - tools.length;

  if (asked.ids.length === 0 || (data && tools.length === 0)) {
    return (
      <NotFound
        title="Nothing in this list"
        text="The link is incomplete, or its tools are no longer listed."
      />
    );
  }

  return (
    <div className="page max-w-4xl space-y-6 pt-8 pb-20 md:pt-12">
      <PageMeta title={title} noIndex />
      <h1 className="text-2xl font-semibold tracking-tight md:text-4xl">{title}</h1>
      {isLoading && <div role="status" aria-label="Loading" className="skeleton h-64" />}
      {error && !data && <LoadError title="Could not load this list" error={error} retry={refetch} />}
      {data && (
        <>
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p className="text-muted">
              {plural(tools.length, 'tool')}. Adding them keeps what you have saved.
              {leftOut > 0 && ` ${plural(leftOut, 'other')} in this link cannot be shown.`}
            </p>
            <button
              type="button"
              aria-disabled={fresh.length === 0}
              className={fresh.length > 0 ? 'btn btn-primary' : 'btn pointer-events-none'}
              onClick={() => fresh.length > 0 && toast({ title: addTools(fresh) })}
            >
              {fresh.length > 0 ? <Bookmark size={16} /> : <Check size={16} className="text-good" />}
              {fresh.length > 0 ? `Add ${plural(fresh.length, 'tool')} to My Tools` : 'All are in My Tools'}
            </button>
          </div>
          <ul aria-label="Shared tools" className="grid grid-cols-1 gap-3 sm:grid-cols-2">
            {tools.map((tool) => (
              <li key={tool.id}>
                <Link
                  to={paths.tool(tool)}
                  onClick={markAsResults}
                  className="panel flex h-full gap-3 p-4 transition-colors hover:border-accent/50"
                >
                  <ToolLogo tool={tool} className="size-11 text-lg" />
                  <span className="min-w-0">
                    <span className="flex items-center gap-2">
                      <span className="truncate font-semibold">{tool.name}</span>
                      {saved.has(tool.id) && <span className="chip shrink-0">Saved</span>}
                    </span>
                    <span className="line-clamp-2 text-sm text-muted">{tool.description}</span>
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
