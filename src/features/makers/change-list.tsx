import { StatusBadge } from '#components/admin/status-badge.tsx';
import { PageSection } from '#components/static-page.tsx';
import type { MakerChange } from '#data/makers/claims.ts';
import { SUBJECT_LABELS, wordsFor } from '#entities/proposals/subjects.ts';
import { formatDay } from '#lib/format.ts';

function Standing({ status, is_edited }: MakerChange) {
  if (status === 'open') return <StatusBadge tone="warn">Waiting</StatusBadge>;
  if (status === 'skipped') return <StatusBadge>Not accepted</StatusBadge>;
  return <StatusBadge tone="good">{is_edited ? 'Accepted with changes' : 'Accepted'}</StatusBadge>;
}

export function ChangeList({ changes }: { changes: MakerChange[] }) {
  if (changes.length === 0) return null;
  return (
    <PageSection title="What you have sent">
      <ul className="panel divide-y text-sm">
        {changes.map((change) => (
          <li key={change.id} className="flex items-center justify-between gap-4 px-5 py-3">
            <div className="min-w-0">
              <p className="text-xs text-muted">
                {SUBJECT_LABELS[change.subject]} · {formatDay(change.sent_on)}
              </p>
              <p className="wrap-anywhere">{wordsFor(change.value)}</p>
            </div>
            <Standing {...change} />
          </li>
        ))}
      </ul>
    </PageSection>
  );
}
