import { batchProgress } from '#data/admin/in-batches.ts';
import { formatNumber } from '#lib/format.ts';
import { useStore } from '#lib/stored-value.ts';

export function BatchProgress({ className = 'mt-3' }: { className?: string }) {
  const progress = useStore(batchProgress);
  return (
    <p role="status" className={`text-xs text-muted tabular-nums empty:hidden ${className}`}>
      {progress &&
        `${progress.step}: ${formatNumber(progress.done)} of ${formatNumber(progress.total)} done.`}
    </p>
  );
}
