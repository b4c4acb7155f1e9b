import { checkBackup } from '#formats/backup/check-backup.ts';
import { newer } from '#formats/backup/parse-backup.ts';
import type { Backup, BackupPlan, Row } from '#formats/backup/types.ts';
import { batches, type OnProgress } from '#lib/batches.ts';
import { plural } from '#lib/format.ts';
import { randomUuid } from '#lib/random-uuid.ts';
import type { AdminRest } from '../admin/client.ts';
import { unwrap } from '../api-error.ts';
import type { Json } from '../database.types.ts';
import { type BackupAccess, restorePictures } from './backup-pictures.ts';
import { getBackupPlan } from './create-backup.ts';

/** Each restored tool is also indexed for search, so those batches are the small ones. */
const RESTORE_BATCH = { tools: 250, otherRows: 1000 } as const;

export interface RestoreState {
  isEmpty: boolean;
  toolCount: number;
  /** When the backup was made whose restore was interrupted. */
  unfinished: string | null;
  restoredAt: string | null;
}

export const getRestoreState = (rest: AdminRest) => unwrap<RestoreState>(rest.rpc('admin_restore_state'));

export const wouldReplace = (state: RestoreState, backup: Backup) =>
  !state.isEmpty && state.unfinished !== backup.createdAt;

export function describeBackup({ tables, pictures = {} }: Backup) {
  const count = (table: string) => tables[table]?.length ?? 0;
  const categories = plural(count('public.categories'), 'category', 'categories');
  const files = Object.keys(pictures).length;
  const uploads = files > 0 ? `, ${plural(files, 'uploaded picture')}` : '';
  return `${plural(count('public.tools'), 'tool')}, ${categories}${uploads} and ${plural(count('public.tool_reviews'), 'review')}`;
}

export const describeLeftOut = (count: number) =>
  `Left out ${plural(count, 'row')} of users who have no account here, such as synced bookmarks.`;

/** The backup's rows as the database's upgrade steps leave them. */
async function upgradeTables(rest: AdminRest, { tables, schemaVersion }: Backup, { lastSteps }: BackupPlan) {
  const upgraded: Backup['tables'] = {};
  for (const [name, rows] of Object.entries(tables)) {
    if ((lastSteps[name] ?? 0) <= schemaVersion) {
      upgraded[name] = rows;
      continue;
    }
    // An empty table needs its new name too.
    for (const batch of rows.length > 0 ? batches(rows, RESTORE_BATCH.otherRows) : [[]]) {
      const reply = await unwrap<{ table: string | null; rows: Row[] }>(
        rest.rpc('admin_upgrade_backup_rows', {
          p_table: name,
          p_rows: batch as Json,
          p_version: schemaVersion,
        }),
      );
      if (reply.table !== null) (upgraded[reply.table] ??= []).push(...reply.rows);
    }
  }
  return upgraded;
}

/** Makes the tools agree with their rows and with the trash. */
async function settle(rest: AdminRest, p_backup: string) {
  for (let after: number | null = 0; after !== null;) {
    after = await unwrap<number | null>(rest.rpc('admin_settle_restore', { p_backup, p_after: after }));
  }
}

/** Opens the directory again with what an interrupted restore has left in it. */
export async function abandonRestore(rest: AdminRest, p_backup: string) {
  await settle(rest, p_backup);
  await unwrap(rest.rpc('admin_finish_restore', { p_backup, p_is_abandoned: true }));
}

/** No row is written until every row and picture has been checked. Returns how many rows were left out. */
export async function restoreBackup(
  access: BackupAccess,
  backup: Backup,
  { replace = false, onProgress }: { replace?: boolean; onProgress?: OnProgress } = {},
) {
  const { rest } = access;
  const plan = await getBackupPlan(rest);
  if (backup.schemaVersion > plan.schemaVersion) throw newer(`schema version ${backup.schemaVersion}`);
  const tables = await upgradeTables(rest, backup, plan);
  checkBackup(tables, plan);
  const total = Object.values(tables).reduce((sum, rows) => sum + rows.length, 0);

  async function sendAll(
    step: string,
    send: (batch: { p_table: string; p_rows: Json; p_version: number }) => Promise<void>,
  ) {
    let done = 0;
    for (const { name } of plan.tables) {
      const most = name === 'public.tools' ? RESTORE_BATCH.tools : RESTORE_BATCH.otherRows;
      for (const rows of batches(tables[name] ?? [], most)) {
        await send({ p_table: name, p_rows: rows as Json, p_version: plan.schemaVersion });
        done += rows.length;
        onProgress?.({ step, done, total });
      }
    }
  }

  await sendAll('Checking rows', (batch) => unwrap(rest.rpc('admin_check_backup_rows', batch)));
  await restorePictures(access, backup, onProgress);

  const p_backup = backup.createdAt;
  const p_attempt = randomUuid();
  await unwrap(
    rest.rpc('admin_begin_restore', {
      p_backup,
      p_tables: Object.keys(backup.tables),
      p_sequences: backup.sequences,
      p_is_demo: backup.demo,
      p_replace: replace,
      p_version: backup.schemaVersion,
      p_is_whole: true,
      p_attempt,
    }),
  );
  let leftOut = 0;
  await sendAll('Restoring rows', async (batch) => {
    leftOut += await unwrap<number>(rest.rpc('admin_restore_rows', { p_backup, ...batch }));
  });
  // The first release read a busy site table by table.
  if (backup.version === 1) await settle(rest, p_backup);
  await unwrap(rest.rpc('admin_finish_restore', { p_backup, p_attempt }));
  return leftOut;
}
