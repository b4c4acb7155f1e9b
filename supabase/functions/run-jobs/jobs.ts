import type { JobName } from '../_shared/domain/jobs.ts';
import { LINK_BATCH_SIZE } from '../_shared/domain/link-health.ts';
import type { Dependencies, Environment } from '../_shared/server/dependencies.ts';
import { checkLinks } from '../_shared/server/link-checks/check-links.ts';
import { recheckAffiliateLinks } from '../_shared/server/link-checks/recheck-affiliates.ts';
import { sendOutbox } from '../_shared/server/notifications/send-outbox.ts';
import { clearUnusedPictures } from '../_shared/server/picture-store.ts';
import { readSites } from '../_shared/server/site-reading/read-sites.ts';

export interface Job {
  /** Does one batch, which must be safe to cut short and to repeat. Returns how many things it did. */
  runBatch: (dependencies: Dependencies) => Promise<number>;
  /** A hosted call has two seconds of CPU for all its jobs, which no clock in it can measure. */
  batchesPerRun: number;
  /** It fetches and parses other people's pages. One such job takes most of a call's CPU. */
  visitsSites?: true;
}

export function offBecause({ visitsSites }: Job, env: Environment) {
  if (!visitsSites) return undefined;
  if (env.TOOLATLAS_OFFLINE === '1') return 'This server is in offline mode.';
  return env.TOOLATLAS_RESCAN === '0' ? 'TOOLATLAS_RESCAN is 0.' : undefined;
}

export const JOBS: Record<JobName, Job> = {
  housekeeping: {
    runBatch: async (dependencies) =>
      (await dependencies.rpc<number>('keep_house')) || clearUnusedPictures(dependencies),
    batchesPerRun: 20,
  },
  links: {
    async runBatch(dependencies) {
      // They are few, and lapse if they wait.
      const affiliates = await recheckAffiliateLinks(dependencies);
      if (affiliates > 0) return affiliates;
      const ids = await dependencies.rpc<number[]>('take_due_links', { p_limit: LINK_BATCH_SIZE });
      return ids.length > 0 ? (await checkLinks({ ids }, dependencies)).length : 0;
    },
    batchesPerRun: 1,
    visitsSites: true,
  },
  notifications: { runBatch: sendOutbox, batchesPerRun: 1 },
  sites: {
    runBatch: async (dependencies) => (await readSites(dependencies)).length,
    batchesPerRun: 1,
    visitsSites: true,
  },
};
