import { plural } from '#lib/format.ts';
import { DAY_MS } from '#lib/utc-day.ts';
import { JOB_TEXTS } from './job-texts.ts';
import { failed, ok, warning } from './outcomes.ts';
import type { DatabaseReport } from './types.ts';

const MINUTE_MS = 60_000;
const TICK_PATIENCE_MS = 3 * MINUTE_MS;
const BACKUP_DAYS = { warning: 7, failed: 30 };
const MAKE_A_BACKUP =
  'Download one from the Backup tab, or run `npx toolatlas export backup.json`, with `--live` for a deployed site.';

/** By the database's clock, since this machine's may be wrong. */
const ageOf = (moment: string | null, { now }: DatabaseReport) =>
  moment ? Date.parse(now) - Date.parse(moment) : Infinity;

function ago(ms: number) {
  if (ms < MINUTE_MS) return 'less than a minute ago';
  if (ms < 60 * MINUTE_MS) return `${plural(Math.floor(ms / MINUTE_MS), 'minute')} ago`;
  if (ms < DAY_MS) return `${plural(Math.floor(ms / (60 * MINUTE_MS)), 'hour')} ago`;
  return `${plural(Math.floor(ms / DAY_MS), 'day')} ago`;
}

export function checkSchedule(report: DatabaseReport) {
  const { isCron, isPaused, setAt, tickedAt, calledAt, unanswered, lastRefusal } = report.schedule;
  if (!setAt) {
    return failed(
      'There is no schedule, so links are not checked by themselves.',
      'Enable the `pg_cron` and `pg_net` extensions, then run `npx toolatlas deploy`.',
    );
  }
  const sinceTick = ageOf(tickedAt, report);
  if (sinceTick > TICK_PATIENCE_MS) {
    if (ageOf(setAt, report) <= TICK_PATIENCE_MS) {
      return warning(
        'The schedule has just been set, and has yet to run.',
        'Check again in a minute or two.',
      );
    }
    return failed(
      tickedAt
        ? `The schedule last ran ${ago(sinceTick)}, and should run every minute.`
        : 'The schedule has never run.',
      isCron
        ? 'Run `npx toolatlas deploy` to set it again. If that does not help, `cron.job_run_details` has the error.'
        : 'Restart the server.',
    );
  }
  // The newest call may still be on its way.
  if (unanswered > 1 || (unanswered === 1 && ageOf(calledAt, report) > MINUTE_MS)) {
    return failed(
      `The schedule runs, but ${plural(unanswered, 'call')} to run-jobs went unanswered${lastRefusal ? ` (${lastRefusal})` : ''}.`,
      'Run `npx toolatlas deploy`, which deploys the function and sets its address.',
    );
  }
  if (isPaused)
    return warning(
      'Jobs are paused, because a restore is unfinished.',
      'Restore that backup again, or give it up in the Backup tab.',
    );
  return ok(`It last ran ${ago(sinceTick)}.`);
}

export function checkJobs({ jobs }: DatabaseReport) {
  const failing = jobs.filter(({ state }) => state === 'failing');
  if (failing.length === 0) return ok('None is failing.');
  return failed(
    failing.map(({ name, note }) => `${JOB_TEXTS[name].title}: ${note}`).join(' '),
    'Jobs retry by themselves. Once the cause is mended, press Run now in the Health tab.',
  );
}

export function checkBackup(report: DatabaseReport) {
  const { madeAt, watchedSince } = report.backup;
  const age = ageOf(madeAt ?? watchedSince, report);
  const detail = madeAt ? `The last backup was made ${ago(age)}.` : 'No backup is on record.';
  if (age > BACKUP_DAYS.failed * DAY_MS) return failed(detail, MAKE_A_BACKUP);
  return madeAt && age <= BACKUP_DAYS.warning * DAY_MS ? ok(detail) : warning(detail, MAKE_A_BACKUP);
}
