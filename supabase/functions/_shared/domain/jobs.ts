/** Each has a row in `private.jobs`, a case in `private.has_work`, and its work in `run-jobs/jobs.ts`. */
export const JOB_NAMES = ['housekeeping', 'links', 'notifications', 'sites'] as const;
export type JobName = (typeof JOB_NAMES)[number];

export interface JobRun {
  name: JobName;
  done: number;
  error?: string;
  offBecause?: string;
}
