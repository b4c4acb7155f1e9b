import { queryOptions } from '@tanstack/react-query';
import type { JobName, JobRun } from '#domain/jobs.ts';
import { adminQuery } from '../admin/admin-query.ts';
import { adminAccess, adminFunction } from '../admin/client.ts';
import { adminKey } from '../admin/keys.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import { checkHealth } from './check-health.ts';
import { checkPage } from './check-page.ts';
import { JOB_TEXTS } from './job-texts.ts';
import type { Job } from './types.ts';

const JOBS_REFRESH_MS = 15_000;

export const healthQuery = queryOptions({
  queryKey: adminKey('health'),
  queryFn: () =>
    checkHealth({
      ...adminAccess,
      checkSite: (database) => checkPage(database, location.origin),
    }),
  staleTime: 0,
  // Each check wakes every function.
  refetchOnWindowFocus: false,
});

export const jobsQuery = queryOptions({
  ...adminQuery<{ jobs: Job[] }>('admin_list_jobs'),
  refetchInterval: JOBS_REFRESH_MS,
});

function describeRun({ name, done, error, offBecause }: JobRun) {
  const { title, did } = JOB_TEXTS[name];
  if (error) return { title: `${title} failed`, description: error, destructive: true };
  return offBecause ? { title: `${title} did not run`, description: offBecause } : { title: did(done) };
}

export const useRunJob = () =>
  useAdminMutation({
    mutationFn: (job: JobName) => adminFunction<{ runs: [JobRun] }>('run-jobs', { job }),
    success: ({ runs: [run] }) => describeRun(run),
    failure: 'Could not run the job',
  });
