import type { ImportResult } from '#formats/import/types.ts';
import type { ReadReply, ReadRequest, ReadSummary } from './reader-messages.ts';

/** A worker for each reading, so that one which is no longer wanted can simply be ended. */
export function readInWorker(request: ReadRequest, signal: AbortSignal) {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  const rows: ImportResult = { tools: [], skipped: [] };

  return new Promise<ImportResult & ReadSummary>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(new Error('The reading was stopped.')));
    worker.addEventListener('error', () =>
      reject(new Error('The file reader could not be loaded. Check your connection.')),
    );
    worker.addEventListener('message', ({ data }: MessageEvent<ReadReply>) => {
      if ('error' in data) reject(new Error(data.error));
      else if ('summary' in data) resolve({ ...rows, ...data.summary });
      else {
        rows.tools.push(...data.rows.tools);
        rows.skipped.push(...data.rows.skipped);
      }
    });
    worker.postMessage(request, {});
  }).finally(() => worker.terminate());
}
