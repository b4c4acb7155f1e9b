import { useQuery } from '@tanstack/react-query';
import { CircleCheck, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { JobProgress } from '#components/admin/job-progress.tsx';
import { KindFilter } from '#components/admin/kind-filter.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import { EmptyState } from '#components/empty-state.tsx';
import { LoadError } from '#components/load-error.tsx';
import { Pagination } from '#components/pagination.tsx';
import { batchProgress } from '#data/admin/in-batches.ts';
import { undoSteps, useAcceptAll, usePendingIds, withoutProposals } from '#data/proposals/decisions.ts';
import { proposalsQuery } from '#data/proposals/proposals.ts';
import type { ProposalList, Shown } from '#data/proposals/types.ts';
import type { Subject } from '#domain/site-reading.ts';
import { SUBJECT_LABELS } from '#entities/proposals/subjects.ts';
import { cx } from '#lib/cx.ts';
import { formatNumber } from '#lib/format.ts';
import { useStore } from '#lib/stored-value.ts';
import { ProposalRow } from './proposal-row.tsx';
import { ReviewKeys } from './review-keys.tsx';
import { ToolProposals } from './tool-proposals.tsx';
import { useReview } from './use-review.ts';

const SUBJECTS = Object.keys(SUBJECT_LABELS) as Subject[];

const sumOf = (
  counts: ProposalList['counts'],
  which: 'all' | 'changes' | 'blanks' | 'suggestions',
  subjects = SUBJECTS,
) => subjects.reduce((sum, subject) => sum + (counts[subject]?.[which] ?? 0), 0);

export function ProposalReview() {
  const [{ show, page }, setView] = useState<{ show: Shown; page: number }>({ show: undefined, page: 1 });
  const { data, error, refetch, isPlaceholderData } = useQuery(proposalsQuery(show, page));
  const pendingIds = usePendingIds();
  const tools = data ? withoutProposals(data, pendingIds).tools : [];
  // No key may decide on a list that is about to be replaced.
  const review = useReview(isPlaceholderData || error ? [] : tools);
  const acceptAll = useAcceptAll();
  const progress = useStore(batchProgress);
  const lastStep = useStore(undoSteps).at(-1);

  const counts = data?.counts ?? {};
  const isOneSubject = SUBJECTS.some((subject) => subject === show);
  const subjects = SUBJECTS.filter((subject) => subject === (show ?? subject));
  const blanks = sumOf(counts, 'blanks', subjects);

  return (
    <AdminSection
      title="Review"
      description="Nothing changes until you accept it. What you skip is not proposed again."
      actions={
        <>
          {lastStep && (
            <Button className="btn-sm" title={`You ${lastStep.said}`} onClick={review.undo}>
              <Undo2 size={14} /> Undo
            </Button>
          )}
          {blanks > 0 && (
            <Button className="btn-sm" isBusy={acceptAll.isPending} onClick={() => acceptAll.mutate(show)}>
              Accept all {formatNumber(blanks)} that fill a blank
            </Button>
          )}
        </>
      }
    >
      <KindFilter<NonNullable<Shown>>
        total={sumOf(counts, 'all')}
        kinds={[
          { kind: 'suggestions', label: 'From visitors and makers', count: sumOf(counts, 'suggestions') },
          { kind: 'changes', label: 'Changes', count: sumOf(counts, 'changes') },
          ...SUBJECTS.map((kind) => ({
            kind,
            label: SUBJECT_LABELS[kind],
            count: sumOf(counts, 'all', [kind]),
          })),
        ]}
        chosen={show}
        onChoose={(chosen) => setView({ show: chosen, page: 1 })}
      />
      <ReviewKeys review={review} />
      <p role="status" className="sr-only">
        {lastStep && `You ${lastStep.said}.`}
      </p>
      {progress && <JobProgress {...progress} />}
      {error ? (
        <LoadError title="Could not load the proposals" error={error} retry={refetch} />
      ) : data?.total === 0 ? (
        <EmptyState
          icon={CircleCheck}
          title={sumOf(counts, 'all') > 0 ? 'None of these is left' : 'No proposal is waiting'}
          text="What the tools’ own sites say, and their listings lack, appears here. So do corrections from visitors and makers."
        />
      ) : !data || tools.length === 0 ? (
        <div role="status" aria-label="Loading" className="skeleton h-64" />
      ) : (
        <>
          <ul
            aria-label="Proposals"
            aria-busy={isPlaceholderData}
            className={cx(
              'aria-busy:outdated',
              isOneSubject ? 'panel divide-y overflow-hidden' : 'space-y-3',
            )}
          >
            {tools.map((tool) =>
              isOneSubject ? (
                tool.proposals.map((proposal) => (
                  <ProposalRow key={proposal.id} row={{ tool, proposal }} review={review} namesTool />
                ))
              ) : (
                <ToolProposals key={tool.id} tool={tool} review={review} />
              ),
            )}
          </ul>
          <Pagination
            page={data.page}
            pageCount={data.page_count}
            onChange={(next) => setView({ show, page: next })}
          />
        </>
      )}
    </AdminSection>
  );
}
