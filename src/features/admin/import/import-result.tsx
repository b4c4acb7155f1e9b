import { Link } from 'react-router-dom';
import { JobProgress } from '#components/admin/job-progress.tsx';
import { Notice } from '#components/admin/notice.tsx';
import { PagedTable } from '#components/admin/paged-table.tsx';
import { Button } from '#components/button.tsx';
import { paths } from '#config/paths.ts';
import { formatNumber, plural } from '#lib/format.ts';
import { REFUSED_COLUMNS } from './row-columns.tsx';
import type { ImportRun } from './use-import-run.ts';

function summaryOf({ added, drafts, updated }: ImportRun) {
  const sentences = [
    (added > 0 || updated === 0) && `${plural(added, 'tool')} added.`,
    updated > 0 && `${plural(updated, 'tool')} updated.`,
    drafts > 0 &&
      `${formatNumber(drafts)} ${drafts === 1 ? 'is a draft' : 'are drafts'}, which visitors cannot see.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function ImportResult({
  run,
  onBack,
  onClose,
}: {
  run: ImportRun;
  onBack: () => void;
  onClose: () => void;
}) {
  const { drafts, refused, done, total, error, isPending, isComplete } = run;
  const offersReview = isComplete && drafts > 0;
  // One button serves every state, so that it keeps the focus.
  const [label, act] = isPending
    ? ['Stop', run.stop]
    : isComplete
      ? ['Done', onClose]
      : ['Continue', run.resume];

  return (
    <div className="space-y-4">
      {isPending && <JobProgress step="Importing" done={done} total={total} />}
      <p role="status" className="text-sm empty:hidden">
        {isComplete && summaryOf(run)}
        {!isPending &&
          !isComplete &&
          `Stopped after ${formatNumber(done)} of ${plural(total, 'tool')}. Continue now, or import the same file later: nothing is added twice.`}
      </p>
      {error && <Notice>{error.message}</Notice>}
      {!isPending && refused.length > 0 && (
        <>
          <p className="text-sm text-muted">The server passed over {plural(refused.length, 'row')}:</p>
          <PagedTable inDialog label="Rows passed over" columns={REFUSED_COLUMNS} rows={refused} empty="" />
        </>
      )}
      <div className="flex flex-wrap justify-end gap-2">
        <Button hidden={isPending} onClick={onBack}>
          Back to imports
        </Button>
        <Button className={isPending || offersReview ? undefined : 'btn-primary'} onClick={act}>
          {label}
        </Button>
        {offersReview && (
          <Link to={`${paths.admin}?tab=proposals`} className="btn btn-primary" onClick={onClose}>
            Fill in the drafts from their sites
          </Link>
        )}
      </div>
    </div>
  );
}
