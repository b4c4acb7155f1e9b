import { SITE_BATCH_SIZE, type SiteResult } from '#domain/site-reading.ts';
import { formatNumber } from '#lib/format.ts';

/** Calls under way at once. The server gives each of them different hosts. */
const CALLS_AT_ONCE = 3;

export interface ReadingProgress {
  done: number;
  /** Tools that have proposals now. */
  proposed: number;
  unread: number;
  modelProblem?: string;
}

interface ReadingOptions {
  readBatch: (limit: number) => Promise<{ results: SiteResult[] }>;
  onBatch: (progress: ReadingProgress, results: SiteResult[]) => void;
  limit?: number;
  signal?: AbortSignal;
}

export const describeReading = ({ proposed, unread }: ReadingProgress) =>
  `${formatNumber(proposed)} with proposals, ${formatNumber(unread)} not read in full`;

/** Until no site is due. The server keeps the place, so a run that was stopped or failed is simply started again. */
export async function readDueSites({ readBatch, onBatch, limit = Infinity, signal }: ReadingOptions) {
  const progress: ReadingProgress = { done: 0, proposed: 0, unread: 0 };
  let room = limit;
  let hasFailed = false;

  async function keepReading() {
    while (room > 0 && !hasFailed && !signal?.aborted) {
      const wanted = Math.min(SITE_BATCH_SIZE, room);
      room -= wanted;
      const { results } = await readBatch(wanted).catch((error: unknown) => {
        hasFailed = true;
        throw error;
      });
      room += wanted - results.length;
      if (results.length === 0) return;
      for (const { proposals, problem, modelProblem } of results) {
        progress.done++;
        if (proposals > 0) progress.proposed++;
        if (problem) progress.unread++;
        progress.modelProblem = modelProblem ?? progress.modelProblem;
      }
      onBatch({ ...progress }, results);
    }
  }

  const outcomes = await Promise.allSettled(Array.from({ length: CALLS_AT_ONCE }, keepReading));
  const failure = outcomes.find((outcome) => outcome.status === 'rejected');
  if (failure) throw failure.reason;
  return progress;
}
