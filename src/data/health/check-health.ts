import type { FunctionReport } from '#domain/health.ts';
import type { NotificationSettings } from '#domain/notifications.ts';
import type { AdminAccess } from '../admin/client.ts';
import { ApiError, unwrap } from '../api-error.ts';
import type { Outbox } from '../notifications/types.ts';
import { checkAddress, checkHttps } from './check-network.ts';
import { checkNotifications } from './check-notifications.ts';
import { checkFunctions, checkSchema, UPDATE } from './check-release.ts';
import { checkBackup, checkJobs, checkSchedule } from './check-upkeep.ts';
import { failed, skipped } from './outcomes.ts';
import type { Check, DatabaseReport, Outcome } from './types.ts';

const NO_SUCH_RPC = ['PGRST202', '42883'];

interface Install extends AdminAccess {
  /** The site's address is the caller's to choose; the functions' own setting is offered. */
  checkSite: (database: DatabaseReport, siteUrl: string) => Promise<Outcome>;
}

function noReport(error: Error) {
  if (!(error instanceof ApiError) || [0, 404].includes(error.status))
    return failed('Not answering: check-health.', UPDATE);
  return failed(
    `check-health answered with status ${error.status}: ${error.message}`,
    `${UPDATE} If that does not help, read the function's log.`,
  );
}

/** Checks an install from end to end. It throws only if the database cannot be asked at all. */
export async function checkHealth({ rest, invoke, checkSite }: Install): Promise<Check[]> {
  const [database, reply, notifications] = await Promise.all([
    unwrap<DatabaseReport>(rest.rpc('admin_get_health')).catch((error: unknown) => {
      if (error instanceof ApiError && NO_SUCH_RPC.includes(error.code)) return undefined;
      throw error;
    }),
    invoke<FunctionReport>('check-health', {}).catch((error: Error) => error),
    Promise.all([
      invoke<NotificationSettings>('notify', { action: 'check' }),
      unwrap<Outbox>(rest.rpc('admin_list_outbox')),
    ]).then(
      (found) => checkNotifications(...found),
      () => skipped('This needs the notify function and the current schema.'),
    ),
  ]);
  const functions = reply instanceof Error ? undefined : reply;
  const noDatabase = skipped('This needs the current schema.');
  const noFunctions = skipped('This needs the check-health function.');

  const outcomes: [string, string, Outcome][] = [
    [
      'schema',
      'Schema',
      database ? checkSchema(database) : failed('The schema is missing, or from an earlier release.', UPDATE),
    ],
    ['functions', 'Functions', reply instanceof Error ? noReport(reply) : checkFunctions(reply)],
    ['https', 'Outgoing https', functions ? checkHttps(functions) : noFunctions],
    [
      'address',
      'Address header',
      database ? (functions ? checkAddress(database, functions) : noFunctions) : noDatabase,
    ],
    ['schedule', 'Schedule', database ? checkSchedule(database) : noDatabase],
    ['jobs', 'Jobs', database ? checkJobs(database) : noDatabase],
    ['notifications', 'Notifications', notifications],
    ['backup', 'Backup', database ? checkBackup(database) : noDatabase],
    [
      'page',
      'Page for crawlers',
      database ? await checkSite(database, functions?.siteUrl ?? '') : noDatabase,
    ],
  ];
  return outcomes.map(([id, title, outcome]) => ({ id, title, ...outcome }));
}
