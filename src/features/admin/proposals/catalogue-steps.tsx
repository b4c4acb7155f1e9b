import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { JobProgress } from '#components/admin/job-progress.tsx';
import { Notice } from '#components/admin/notice.tsx';
import { AdminPanel, AdminSection } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import { LoadError } from '#components/load-error.tsx';
import { useDecide } from '#data/proposals/decisions.ts';
import { type Enrichment, enrichmentQuery, useProposeCategories } from '#data/proposals/proposals.ts';
import { describeReading } from '#data/proposals/read-due-sites.ts';
import { useSiteReading } from '#data/proposals/use-site-reading.ts';
import { formatNumber, plural } from '#lib/format.ts';

interface StepProps {
  title: string;
  state: string;
  /** Left out while there is nothing to do. */
  action: false | { label: string; isBusy?: boolean; run: () => void };
  children?: ReactNode;
}

function Step({ title, state, action, children }: StepProps) {
  const button = action && (
    <Button className="btn-sm" isBusy={action.isBusy} onClick={action.run}>
      {action.label}
    </Button>
  );
  return (
    <AdminPanel title={title} description={state} actions={button}>
      {children}
    </AdminPanel>
  );
}

function ReadStep({ waiting }: Enrichment) {
  const { run, start, cancel } = useSiteReading();
  if (!run) {
    const state = waiting > 0 ? `${plural(waiting, 'site')} due` : 'No site is due';
    return (
      <Step
        title="Read the sites"
        state={state}
        action={waiting > 0 && { label: 'Read now', run: () => start() }}
      />
    );
  }
  const isStopping = run.stop.signal.aborted;
  return (
    <Step
      title="Read the sites"
      state={describeReading(run.progress)}
      action={{ label: isStopping ? 'Stopping...' : 'Stop', isBusy: isStopping, run: cancel }}
    >
      <JobProgress step="Reading" done={run.progress.done} total={run.total} />
    </Step>
  );
}

function SortStep({ uncategorized }: Enrichment) {
  const [seen, setSeen] = useState(0);
  const { mutate, isPending } = useProposeCategories(setSeen);
  function run() {
    setSeen(0);
    mutate();
  }
  return (
    <Step
      title="Sort"
      state={
        uncategorized > 0 ? `${plural(uncategorized, 'tool')} with no category` : 'Every tool has a category'
      }
      action={uncategorized > 0 && { label: 'Suggest', isBusy: isPending, run }}
    >
      {isPending && <JobProgress step="Comparing" done={seen} total={uncategorized} />}
    </Step>
  );
}

function PublishStep({ drafts, ready_ids: publish }: Enrichment) {
  const { mutate, isPending } = useDecide();
  const run = () => mutate({ action: 'accept', ids: [], publish, about: plural(publish.length, 'draft') });
  return (
    <Step
      title="Publish"
      state={
        drafts > 0
          ? `${formatNumber(publish.length)} of ${plural(drafts, 'draft')} described and sorted`
          : 'No draft is waiting'
      }
      action={
        publish.length > 0 && { label: `Publish ${formatNumber(publish.length)}`, isBusy: isPending, run }
      }
    />
  );
}

/** From bare addresses to published tools. */
export function CatalogueSteps() {
  const { data, error, refetch } = useQuery(enrichmentQuery);
  return (
    <AdminSection
      title="Proposals"
      description="Each tool’s own site is read for its name, description, pictures, price and claims."
    >
      {error ? (
        <LoadError
          size="bar"
          title={`Could not load what is left to do. ${error.message}`}
          error={error}
          retry={refetch}
        />
      ) : data ? (
        <div className="grid grid-cols-1 gap-3 lg:grid-cols-3">
          <ReadStep {...data} />
          <SortStep {...data} />
          <PublishStep {...data} />
        </div>
      ) : (
        <div role="status" aria-label="Loading" className="skeleton h-18" />
      )}
      {data?.model_problem && <Notice>The model did not help last time. {data.model_problem}</Notice>}
    </AdminSection>
  );
}
