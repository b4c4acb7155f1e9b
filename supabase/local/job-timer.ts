import { JOB_NAMES } from '#domain/jobs.ts';
import type { Backend } from './backend.ts';

/** Visits to the tools' sites wait longer than a quick look at the product, or a command that opens the database, takes. */
const JOB_TIMER = { everyMs: 60_000, visitsAfterMs: 10 * 60_000 };

/** Does what pg_cron does for a hosted project. Returns how to stop it. */
export async function startJobTimer({ database, dependencies }: Backend, pace = JOB_TIMER) {
  const visitsFrom = Date.now() + pace.visitsAfterMs;
  let isOn = true;
  let isRunning = false;

  async function tick() {
    const [schedule] = await database.query<{ is_due: boolean }>('select private.tick() as is_due');
    if (!schedule?.is_due || isRunning) return;
    isRunning = true;
    try {
      const { runJobs } = await import('../functions/run-jobs/run-jobs.ts');
      const { JOBS } = await import('../functions/run-jobs/jobs.ts');
      const names = JOB_NAMES.filter((name) => !JOBS[name].visitsSites || Date.now() >= visitsFrom);
      await runJobs(dependencies, { names });
    } finally {
      isRunning = false;
    }
  }

  await database.exec('update private.schedule set set_at = now() where is_the_one; select private.tick()');
  const timer = setInterval(() => void tick().catch((error) => isOn && console.error(error)), pace.everyMs);
  timer.unref();
  return () => {
    isOn = false;
    clearInterval(timer);
  };
}
