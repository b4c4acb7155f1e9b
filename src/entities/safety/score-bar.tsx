import { Bar } from '#components/bar.tsx';
import { SCORES, THRESHOLDS, type Verdict } from '#domain/safety/safety.ts';
import { cx } from '#lib/cx.ts';

/** So that a score of 0 still shows its colour. */
const LEAST_SHOWN = 3;

function colorOf(score: number, verdict: Verdict) {
  // Passing the address rules scores 75, but vouches for nothing.
  if (verdict === 'unchecked') return 'fill-muted';
  if (score >= THRESHOLDS.safe) return 'fill-good';
  return score >= THRESHOLDS.hidden ? 'fill-warn' : 'fill-bad';
}

export function ScoreBar({ score, verdict }: { score: number; verdict: Verdict }) {
  return (
    <div className="flex items-center gap-3 text-xs text-muted">
      <span aria-hidden>Security score</span>
      <div
        role="meter"
        aria-label="Security score"
        aria-valuemin={0}
        aria-valuemax={SCORES.max}
        aria-valuenow={score}
        className="flex-1"
      >
        <Bar percent={Math.max(score, LEAST_SHOWN)} className={cx('h-1.5', colorOf(score, verdict))} />
      </div>
      <span aria-hidden className="font-semibold text-ink tabular-nums">
        {score}%
      </span>
    </div>
  );
}
