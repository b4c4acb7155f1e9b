import { useQuery, useQueryClient } from '@tanstack/react-query';
import { CircleCheck, RefreshCw } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { KindFilter } from '#components/admin/kind-filter.tsx';
import { Caution } from '#components/admin/notice.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import { EmptyState } from '#components/empty-state.tsx';
import { LoadError } from '#components/load-error.tsx';
import { Pagination } from '#components/pagination.tsx';
import { paths } from '#config/paths.ts';
import { type Enrichment, enrichmentQuery } from '#data/proposals/proposals.ts';
import { attentionCountQuery, type AttentionKind, attentionQuery } from '#data/upkeep/attention.ts';
import { useCheckLinks } from '#data/upkeep/fixes.ts';
import { LINK_BATCH_SIZE } from '#domain/link-health.ts';
import { cx } from '#lib/cx.ts';
import { plural } from '#lib/format.ts';
import { AttentionRow } from './attention-row.tsx';
import { KINDS } from './kinds.ts';
import { useFixes } from './use-fixes.tsx';

const KIND_NAMES = Object.keys(KINDS) as AttentionKind[];

/** Blank listings are one job, not an item each. */
function gapsIn(catalogue: Enrichment | undefined) {
  const counts = { description: catalogue?.listed_undescribed, category: catalogue?.listed_uncategorized };
  return Object.entries(counts).flatMap(([what, count]) =>
    count ? [`${plural(count, 'published tool has', 'published tools have')} no ${what}.`] : [],
  );
}

export function AttentionList() {
  const queryClient = useQueryClient();
  const [{ kind, page }, setView] = useState<{ kind?: AttentionKind; page: number }>({ page: 1 });
  const { data, error, refetch, isPlaceholderData } = useQuery(attentionQuery(kind, page));
  const gaps = gapsIn(useQuery(enrichmentQuery).data);
  const checkDue = useCheckLinks();
  const { dialog, apply, mergeAll } = useFixes();

  const all = data && Object.values(data.counts).reduce((sum, count) => sum + count, 0);
  useEffect(() => void queryClient.setQueryData(attentionCountQuery.queryKey, all), [queryClient, all]);

  return (
    <AdminSection
      title="Needs attention"
      description="Reports, bursts, unconfirmed facts, broken links, unsafe verdicts and duplicates, most urgent first."
      actions={
        <>
          {(data?.counts.duplicate ?? 0) > 1 && (
            <Button className="btn-sm" onClick={mergeAll}>
              Merge the duplicates
            </Button>
          )}
          <Button aria-disabled={checkDue.isPending} className="btn-sm" onClick={() => checkDue.mutate({})}>
            <RefreshCw size={14} className={cx(checkDue.isPending && 'animate-spin')} />
            Check the next {LINK_BATCH_SIZE} links
          </Button>
        </>
      }
    >
      {gaps.length > 0 && (
        <Caution>
          {gaps.join(' ')}{' '}
          <Link to={`${paths.admin}?tab=proposals`} className="link">
            Fill them in from their sites
          </Link>
        </Caution>
      )}
      <KindFilter
        total={all ?? 0}
        kinds={KIND_NAMES.map((each) => ({
          kind: each,
          label: KINDS[each].label,
          count: data?.counts[each] ?? 0,
        }))}
        chosen={kind}
        onChoose={(chosen) => setView({ kind: chosen, page: 1 })}
      />
      {error ? (
        <LoadError title="Could not load this list" error={error} retry={refetch} />
      ) : !data ? (
        <div role="status" aria-label="Loading" className="skeleton h-64" />
      ) : data.total === 0 ? (
        <EmptyState
          icon={CircleCheck}
          title={all ? 'None of these is left' : `Nothing ${gaps.length > 0 ? 'else ' : ''}needs attention`}
          text="What link checks find and visitors report appears here."
        />
      ) : (
        <>
          <ul aria-label="Items" aria-busy={isPlaceholderData} className="panel divide-y aria-busy:outdated">
            {data.items.map((item) => (
              <AttentionRow key={`${item.tool.id} ${item.kind} ${item.subject}`} item={item} onFix={apply} />
            ))}
          </ul>
          <Pagination
            page={data.page}
            pageCount={data.page_count}
            onChange={(next) => setView({ kind, page: next })}
          />
        </>
      )}
      {dialog}
    </AdminSection>
  );
}
