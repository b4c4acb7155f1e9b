import { batches, type Progress } from '#lib/batches.ts';
import { formatNumber, plural } from '#lib/format.ts';
import { createStore } from '#lib/stored-value.ts';
import { ApiError } from '../api-error.ts';

/** Tools or proposals in one request. The database refuses more. */
const BATCH_SIZE = 200;

/** Set while a change that takes several requests is under way. */
export const batchProgress = createStore<Progress | undefined>(undefined);

/** `send` gives back the ids that were too much work for one request. A failure says how far it got. */
export async function inBatches(
  ids: number[],
  send: (batch: number[]) => Promise<number[]>,
  { step = 'Working', noun = 'tool', size = BATCH_SIZE } = {},
) {
  let done = 0;
  try {
    for (let batch of batches(ids, size)) {
      while (batch.length > 0) {
        if (batch.length < ids.length) batchProgress.set({ step, done, total: ids.length });
        const rest = await send(batch);
        done += batch.length - rest.length;
        batch = rest;
      }
    }
  } catch (error) {
    if (done > 0 && error instanceof ApiError)
      error.message = `Stopped after ${formatNumber(done)} of ${plural(ids.length, noun)}: ${error.message}`;
    throw error;
  } finally {
    batchProgress.set(undefined);
  }
}
