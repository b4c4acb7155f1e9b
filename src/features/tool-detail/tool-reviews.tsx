import { useQuery } from '@tanstack/react-query';
import { PenLine } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from '#components/button.tsx';
import { LazyDialog } from '#components/lazy-dialog.tsx';
import { Pagination } from '#components/pagination.tsx';
import { LoadError } from '#components/load-error.tsx';
import { reviewsQuery } from '#data/reviews/list-reviews.ts';
import type { ToolDetail } from '#data/tools/types.ts';
import { ReviewBody } from '#entities/reviews/review-body.tsx';
import { lazyPart } from '#lib/lazy-part.ts';
import { RatingSpread } from './rating-spread.tsx';
import { ratingStanding } from './rating-standing.ts';
import { RatingWidget } from './rating-widget.tsx';

const ReviewForm = lazyPart(() => import('./review-form.tsx'), 'ReviewForm');

export function ToolReviews({ tool }: { tool: ToolDetail }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const [page, setPage] = useState(1);
  const [isWriting, setWriting] = useState(false);
  const { data, error, isPending, isPlaceholderData, refetch } = useQuery(reviewsQuery(tool.id, page));
  if (data && !isPlaceholderData && page > Math.max(data.page_count, 1)) setPage(page - 1);
  const standing = data && ratingStanding(data);

  function closeForm() {
    setWriting(false);
    heading.current?.focus();
  }

  function turnTo(next: number) {
    setPage(next);
    heading.current?.focus();
  }

  return (
    <section aria-labelledby="reviews-heading" className="space-y-4">
      <div className="flex min-h-10 flex-wrap items-center justify-between gap-3">
        <h2 id="reviews-heading" ref={heading} tabIndex={-1} className="text-xl font-semibold tracking-tight">
          Ratings and Reviews
        </h2>
        {!isWriting && (
          <Button onClick={() => setWriting(true)}>
            <PenLine size={16} /> {data?.mine ? 'Edit your review' : 'Write a review'}
          </Button>
        )}
      </div>
      {isWriting && (
        <LazyDialog failure="Could not open this" subject="The form" onClose={closeForm}>
          <ReviewForm
            toolId={tool.id}
            isSent={Boolean(data?.mine)}
            onReopen={() => setWriting(true)}
            onClose={closeForm}
          />
        </LazyDialog>
      )}
      {standing && (
        <p role="status" className="rounded-box border border-accent/30 bg-accent/10 px-4 py-3 text-sm">
          {standing}
        </p>
      )}
      <div className="panel flex flex-wrap items-center gap-x-10 gap-y-3 px-4 py-3 text-sm">
        <RatingWidget tool={tool} />
        <RatingSpread tool={tool} />
      </div>
      {isPending && <div role="status" aria-label="Loading reviews" className="skeleton h-6" />}
      {error && <LoadError size="line" title="The reviews could not be loaded." retry={refetch} />}
      {data?.total === 0 && <p className="text-muted">No written reviews yet.</p>}
      {data && data.total > 0 && (
        <ul aria-label="Reviews" aria-busy={isPlaceholderData} className="divide-y aria-busy:outdated">
          {data.reviews.map((review) => (
            <li key={review.id} className="py-4">
              <ReviewBody review={review} />
            </li>
          ))}
        </ul>
      )}
      <Pagination page={page} pageCount={data?.page_count ?? 0} onChange={turnTo} />
    </section>
  );
}
