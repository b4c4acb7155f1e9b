import { Check, EyeOff, X } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { StatusBadge } from '#components/admin/status-badge.tsx';
import { Button } from '#components/button.tsx';
import { paths } from '#config/paths.ts';
import { useDecideReview, useTakeDownReview } from '#data/reviews/admin-reviews.ts';
import type { AdminReview } from '#data/reviews/types.ts';
import { ReviewBody } from '#entities/reviews/review-body.tsx';

export function ReviewCard({ review }: { review: AdminReview }) {
  const [isConfirming, setConfirming] = useState(false);
  // Any other change in the admin area reloads the list, perhaps after this text was read.
  const [readRevision, setReadRevision] = useState(review.revision);
  const isChanged = review.revision !== readRevision;
  const isWaiting = review.revision !== null;
  const decide = useDecideReview();
  const takeDown = useTakeDownReview();

  return (
    <article
      aria-label={`Review of ${review.tool_name} by ${review.user_name}`}
      className="panel space-y-3 p-4 text-sm"
    >
      <div className="flex flex-wrap items-center gap-2">
        <Link
          to={paths.tool({ id: review.tool_id, name: review.tool_name })}
          target="_blank"
          className="link min-w-0 font-semibold"
        >
          {review.tool_name}
        </Link>
        {review.is_edit && <StatusBadge>Replaces a published review</StatusBadge>}
        {!review.is_counted && (
          <StatusBadge tone="warn">From a burst: its stars count if you approve</StatusBadge>
        )}
        {isChanged && <StatusBadge tone="warn">Just changed by its author</StatusBadge>}
      </div>
      <ReviewBody review={review} />
      <div className="flex flex-wrap gap-2">
        {isChanged && (
          <Button className="btn-sm" onClick={() => setReadRevision(review.revision)}>
            I have read the new text
          </Button>
        )}
        {isWaiting && !isChanged && (
          <Button
            disabled={decide.isPending}
            className="btn-primary btn-sm"
            onClick={() => decide.mutate({ review, approve: true })}
          >
            <Check size={14} /> Approve
          </Button>
        )}
        {!isChanged && (
          <Button
            disabled={decide.isPending}
            className="btn-danger btn-sm"
            onClick={() => setConfirming(true)}
          >
            {isWaiting ? <X size={14} /> : <EyeOff size={14} />} {isWaiting ? 'Reject' : 'Take down'}
          </Button>
        )}
      </div>
      {isConfirming && !isChanged && (
        <ConfirmDialog
          title={isWaiting ? 'Reject this review?' : 'Take this review down?'}
          description={`Its name, title and text will be gone for good. Its stars ${review.is_counted ? 'still count' : 'stay uncounted'}.`}
          confirmLabel={isWaiting ? 'Reject' : 'Take down'}
          onConfirm={() =>
            isWaiting ? decide.mutateAsync({ review, approve: false }) : takeDown.mutateAsync(review.id)
          }
          onClose={() => setConfirming(false)}
        />
      )}
    </article>
  );
}
