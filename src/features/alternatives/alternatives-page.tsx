import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { Link, Navigate, useParams, useSearchParams } from 'react-router-dom';
import { EmptyState } from '#components/empty-state.tsx';
import { PageMeta } from '#components/page-meta.tsx';
import { Segmented } from '#components/segmented.tsx';
import { paths } from '#config/paths.ts';
import { alternativesInfo } from '#config/tool-titles.ts';
import { isGone } from '#data/api-error.ts';
import { alternativesQuery, type Alternatives } from '#data/tools/get-alternatives.ts';
import { toolIdIn } from '#domain/tool-path.ts';
import { AlternativeList } from '#entities/alternatives/alternative-list.tsx';
import { useMarkAsResults } from '#entities/directory/last-results.ts';
import { ToolError, ToolNotFound } from '#entities/tools/tool-errors.tsx';
import { plural } from '#lib/format.ts';
import { AlternativesHeading } from './alternatives-heading.tsx';
import { narrowingsOf } from './narrowings.ts';

function LoadedAlternatives({ tool, alternatives }: Alternatives) {
  const [query, setQuery] = useSearchParams();
  const markAsResults = useMarkAsResults();
  const offered = narrowingsOf(tool, alternatives).filter(({ tools }) => tools.length > 0);
  const shown = offered.find(({ name }) => name === query.get('only')) ?? offered[0];
  const browse = tool.category_slug
    ? { to: paths.category(tool.category_slug), children: `All ${tool.category} tools` }
    : { to: paths.home, children: 'All tools' };

  return (
    <div className="page space-y-5 pb-20">
      <PageMeta {...alternativesInfo(tool, alternatives)} />
      <AlternativesHeading tool={tool} />
      {shown ? (
        <>
          <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
            {offered.length > 1 && (
              <div className="max-w-full overflow-x-auto">
                <Segmented
                  label="Show only"
                  options={offered.map(({ name, label }) => [name, label] as const)}
                  value={shown.name}
                  onChange={(only) => setQuery(only ? { only } : {}, { replace: true })}
                />
              </div>
            )}
            <h2 aria-live="polite" className="text-sm text-muted">
              {plural(shown.tools.length, 'tool')}, the most alike first
            </h2>
          </div>
          <div onClickCapture={markAsResults}>
            <AlternativeList tools={shown.tools} insteadOf={tool} />
          </div>
          <p className="text-sm text-muted">
            Only known facts are compared, and starting prices only in the same currency and period. No place
            in this list is paid for. <Link {...browse} className="link" />
          </p>
        </>
      ) : (
        <EmptyState
          heading="h2"
          icon={SearchX}
          title="No alternatives yet"
          text={`No listed tool is much like ${tool.name}.`}
        >
          <Link {...browse} className="btn" />
        </EmptyState>
      )}
    </div>
  );
}

function AlternativesOf({ id }: { id: number }) {
  const { data, error, refetch } = useQuery(alternativesQuery(id));
  // A duplicate answers as the tool that it was merged into.
  if (data && data.tool.id !== id) return <Navigate to={paths.alternatives(data.tool.id)} replace />;
  if (data && !isGone(error)) return <LoadedAlternatives {...data} />;
  if (error) return <ToolError error={error} retry={() => void refetch()} />;
  return (
    <div role="status" aria-label="Loading" className="page space-y-5 pt-16">
      <div className="skeleton h-16 max-w-lg" />
      <div className="skeleton h-120" />
    </div>
  );
}

export function AlternativesPage() {
  const id = toolIdIn(useParams().id ?? '');
  return id ? <AlternativesOf key={id} id={id} /> : <ToolNotFound />;
}
