import { ApiError, isTransient } from '#data/api-error.ts';
import { checkHealth } from '#data/health/check-health.ts';
import { checkPage } from '#data/health/check-page.ts';
import { failed, skipped, STATUS_LABELS, summarise } from '#data/health/outcomes.ts';
import type { Check, DatabaseReport, Outcome } from '#data/health/types.ts';
import { UserError } from '#domain/user-error.ts';
import { isLoopback } from '../../build/hostnames.ts';
import { readSettings } from '../../build/settings.ts';
import { connect, isRunning, type Connection } from '../connect.ts';
import { escapeControls } from '../terminal.ts';

interface Flags {
  json?: boolean;
}

async function checkSite({ settings, api }: Connection, database: DatabaseReport, functionsSiteUrl: string) {
  const siteUrl = settings.isHosted ? settings.site.siteUrl || functionsSiteUrl.replace(/\/+$/, '') : api.url;
  if (!siteUrl) return failed("The site's address is not known.", 'Set `TOOLATLAS_SITE_URL` to it.');
  if (settings.site.offline && !isLoopback(siteUrl)) return skipped('This command is in offline mode.');
  return checkPage(database, siteUrl);
}

function report(checks: Check[], { json }: Flags) {
  const isOk = checks.every(({ status }) => status !== 'failed');
  const lines = checks.flatMap(({ status, title, detail, fix }) => [
    `${STATUS_LABELS[status].padEnd(9)}${title}: ${detail}`,
    ...(fix ? [`${' '.repeat(9)}Fix: ${fix}`] : []),
  ]);
  // A finding may quote what another server said, which must not steer the terminal.
  const text = [...lines.map(escapeControls), '', summarise(checks)].join('\n');
  console.log(json ? JSON.stringify({ ok: isOk, checks }, null, 2) : text);
  return isOk;
}

const noBackend = (outcome: Outcome): Check[] => [{ id: 'backend', title: 'Backend', ...outcome }];

/** Prints the report, and says whether no check failed. */
export async function runDoctor(connection: Connection, flags: Flags = {}) {
  const checks = await checkHealth({
    ...connection,
    checkSite: (database, siteUrl) => checkSite(connection, database, siteUrl),
  }).catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    const { url } = connection.api;
    return noBackend(
      isTransient(error)
        ? failed(`${url} did not answer.`, 'Check `VITE_SUPABASE_URL`, and that the project is not paused.')
        : failed(`${url} refused: ${error.message}`, 'Check `SUPABASE_SECRET_KEY` and `VITE_SUPABASE_URL`.'),
    );
  });
  return report(checks, flags);
}

export async function examineInstall(flags: Flags) {
  const settings = readSettings();
  // Connecting would open a stopped backend here, or make a new one, and find it healthy.
  if (!settings.isHosted && !(await isRunning(settings.dataFolder))) {
    const outcome = failed(
      `ToolAtlas is not running on ${settings.dataFolder}.`,
      'Start it with `npm start`, or check a Supabase project: add `--live` after a deploy, or set `VITE_SUPABASE_URL`.',
    );
    return report(noBackend(outcome), flags);
  }
  try {
    return await runDoctor(await connect(settings), flags);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return report(noBackend({ status: 'failed', detail: error.message }), flags);
  }
}
