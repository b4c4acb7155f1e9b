import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { READING_TIMEOUTS_MS, type SiteResult } from '#domain/site-reading.ts';
import { plural } from '#lib/format.ts';
import { createStore, useStore } from '#lib/stored-value.ts';
import { errorToast, toast } from '#lib/toast.ts';
import { ADMIN_REQUEST_TIMEOUT_MS } from '../admin/access-token.ts';
import { adminFunction, adminRpc } from '../admin/client.ts';
import { refreshAfterChange, useAdminMutation } from '../admin/use-admin-mutation.ts';
import { enrichmentQuery } from './proposals.ts';
import { describeReading, readDueSites, type ReadingProgress } from './read-due-sites.ts';

const BATCH_TIMEOUT_MS = READING_TIMEOUTS_MS.site + READING_TIMEOUTS_MS.model + ADMIN_REQUEST_TIMEOUT_MS;
const REFRESH_EVERY_MS = 3000;

interface Run {
  total: number;
  progress: ReadingProgress;
  stop: AbortController;
}

// One run for the whole admin area, so that it goes on when the tab changes.
const run = createStore<Run | undefined>(undefined);

const readBatch = (limit: number) =>
  adminFunction<{ results: SiteResult[] }>('read-sites', { limit }, { timeoutMs: BATCH_TIMEOUT_MS });

async function start(queryClient: QueryClient, alsoRead?: 'unread') {
  if (run.get()) return;
  const stop = new AbortController();
  const first: Run = { total: 0, progress: { done: 0, proposed: 0, unread: 0 }, stop };
  run.set(first);
  let refreshedAt = 0;
  try {
    if (alsoRead) await adminRpc('admin_queue_sites', { p_which: alsoRead });
    const { waiting: total } = await queryClient.fetchQuery(enrichmentQuery);
    run.set({ ...first, total });
    const progress = await readDueSites({
      readBatch,
      signal: stop.signal,
      onBatch(sofar) {
        run.set({ total: Math.max(total, sofar.done), progress: sofar, stop });
        if (Date.now() - refreshedAt < REFRESH_EVERY_MS) return;
        refreshedAt = Date.now();
        void refreshAfterChange(queryClient);
      },
    });
    toast({ title: `Visited ${plural(progress.done, 'site')}`, description: describeReading(progress) });
  } catch (error) {
    errorToast('The reading stopped', (error as Error).message);
  }
  await refreshAfterChange(queryClient);
  run.set(undefined);
}

function cancel() {
  const current = run.get();
  current?.stop.abort();
  run.set(current && { ...current });
}

/** Reads the sites that are due from this browser, many times faster than the schedule does. */
export function useSiteReading() {
  const queryClient = useQueryClient();
  return { run: useStore(run), start: (alsoRead?: 'unread') => void start(queryClient, alsoRead), cancel };
}

/** Reads one tool's site now. */
export const useReadSite = () =>
  useAdminMutation({
    async mutationFn({ id }: { id: number; name: string }) {
      await adminRpc('admin_queue_sites', { p_ids: [id] });
      return (await readBatch(1)).results.find((result) => result.id === id);
    },
    success: (result, { name }) =>
      result
        ? {
            title: result.problem ? `${name} was not read in full` : `${name} was read again`,
            description: result.problem ?? `It has ${plural(result.proposals, 'proposal')}.`,
          }
        : { title: `${name} is next in line`, description: 'Its site is being read already.' },
    failure: 'Could not read the site',
  });
