import { Star } from 'lucide-react';
import { Bar } from '#components/bar.tsx';
import type { RatingFigures } from '#data/reviews/types.ts';
import { STARS } from '#entities/reviews/review-body.tsx';
import { formatCount, plural } from '#lib/format.ts';

export function RatingSpread({ tool }: { tool: RatingFigures }) {
  const { rating_count: total, rating_spread: spread } = tool;
  if (total === 0) return null;
  return (
    <ul aria-label="Spread of stars" className="grow basis-56 space-y-1 text-xs text-muted tabular-nums">
      {STARS.toReversed().map((stars) => {
        const count = spread[stars - 1] ?? 0;
        return (
          <li key={stars}>
            <span className="sr-only">{`${plural(stars, 'star')}: ${plural(count, 'rating')}`}</span>
            <span aria-hidden className="flex items-center gap-1.5">
              {stars} <Star size={11} />
              <Bar percent={(count / total) * 100} className="mx-1 h-2 flex-1 fill-accent" />
              <span className="w-10">{formatCount(count)}</span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
