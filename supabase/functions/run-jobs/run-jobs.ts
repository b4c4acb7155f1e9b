import { JOB_NAMES, type JobName, type JobRun } from '../_shared/domain/jobs.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { HttpError } from '../_shared/server/http.ts';
import { JOBS, offBecause } from './jobs.ts';

/** No batch starts after this, so that a call is over before the next minute's. */
const TIME_BOX_MS = 25_000;

interface RunOptions {
  names?: readonly JobName[];
  /** Runs them even if they are not due, or are waiting after a failure. */
  isUrgent?: boolean;
  timeBoxMs?: number;
}

async function work(name: JobName, dependencies: Dependencies, endsAt: number): Promise<JobRun> {
  const job = JOBS[name];
  const run: JobRun = { name, done: 0, offBecause: offBecause(job, dependencies.env) };
  if (run.offBecause) return run;
  try {
    for (let batch = 0; batch < job.batchesPerRun; batch++) {
      const done = await job.runBatch(dependencies);
      run.done += done;
      if (done === 0 || Date.now() >= endsAt) break;
    }
  } catch (error) {
    if (!(error instanceof HttpError)) console.error(error);
    run.error =
      error instanceof HttpError ? error.message : "It failed unexpectedly. The server's log has the cause.";
  }
  return run;
}

/** Gives each job that is due one run, the one that has waited longest first. Those that visit sites take turns. */
export async function runJobs(
  dependencies: Dependencies,
  { names = JOB_NAMES, isUrgent = false, timeBoxMs = TIME_BOX_MS }: RunOptions = {},
) {
  const { rpc } = dependencies;
  const endsAt = Date.now() + timeBoxMs;
  const runs: JobRun[] = [];
  let waiting = names;
  do {
    const claim = await rpc<{ name: JobName; runId: string } | null>('claim_job', {
      p_names: waiting,
      p_is_urgent: isUrgent,
    });
    if (!claim) break;
    const run = await work(claim.name, dependencies, endsAt);
    await rpc('finish_job', {
      p_run_id: claim.runId,
      p_done: run.done,
      p_error: run.error,
      p_off_because: run.offBecause,
    });
    runs.push(run);
    const hasVisited = JOBS[run.name].visitsSites && run.done > 0;
    waiting = waiting.filter((name) => name !== run.name && !(hasVisited && JOBS[name].visitsSites));
  } while (waiting.length > 0 && Date.now() < endsAt);
  return runs;
}
