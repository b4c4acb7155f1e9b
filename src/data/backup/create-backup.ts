import { withoutOrphans } from '#formats/backup/check-backup.ts';
import { joinReadings } from '#formats/backup/join-readings.ts';
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  type Backup,
  type BackupPlan,
  type Row,
} from '#formats/backup/types.ts';
import type { OnProgress } from '#lib/batches.ts';
import type { AdminRest } from '../admin/client.ts';
import { unwrap } from '../api-error.ts';
import type { Json } from '../database.types.ts';
import { type BackupAccess, readPictures } from './backup-pictures.ts';
import { readBetweenRestores } from './between-restores.ts';

export const getBackupPlan = (rest: AdminRest) => unwrap<BackupPlan>(rest.rpc('admin_backup_plan'));

/** For the health check, once the file is safe. A backup is good even if this fails. */
export async function noteBackup(rest: AdminRest) {
  await rest.rpc('admin_note_backup');
}

async function readRowsOfNoTool(rest: AdminRest, table: string) {
  const rows: Row[] = [];
  for (;;) {
    const page = await unwrap<{ rows: Row[]; isLast: boolean }>(
      rest.rpc('admin_backup_page', {
        p_table: table,
        p_after: rows.at(-1) as Json | undefined,
        p_without_tools: true,
      }),
    );
    rows.push(...page.rows);
    if (page.isLast) return rows;
  }
}

/** Each tool comes with all its rows as they were at one moment, however busy the site is. */
async function readTools(rest: AdminRest, plan: BackupPlan, onProgress?: OnProgress) {
  const tables: Backup['tables'] = {};
  const total = plan.sequences['public.tools.id'] ?? 0;
  for (let after: number | null = 0; after !== null;) {
    onProgress?.({ step: 'Reading tools', done: Math.min(after, total), total });
    const page: { tables: Backup['tables']; next: number | null } = await unwrap(
      rest.rpc('admin_backup_tools', { p_after: after }),
    );
    for (const [name, rows] of Object.entries(page.tables)) {
      for (const row of rows) (tables[name] ??= []).push(row);
    }
    after = page.next;
  }
  return tables;
}

export const createBackup = (access: BackupAccess, onProgress?: OnProgress) =>
  readBetweenRestores(access.rest, () => readBackup(access, onProgress));

async function readBackup(access: BackupAccess, onProgress?: OnProgress) {
  const { rest } = access;
  const createdAt = new Date().toISOString();
  const plan = await getBackupPlan(rest);
  const ofTools = await readTools(rest, plan, onProgress);
  const others: Backup['tables'] = {};
  for (const [index, { name }] of plan.tables.entries()) {
    others[name] = await readRowsOfNoTool(rest, name);
    onProgress?.({ step: 'Reading tables', done: index + 1, total: plan.tables.length });
  }
  // Read last, so that they are past every id in the tables.
  const { sequences, demo, excluded } = await getBackupPlan(rest);
  return {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    schemaVersion: plan.schemaVersion,
    createdAt,
    demo,
    excluded,
    sequences,
    tables: withoutOrphans(joinReadings(ofTools, others), plan),
    pictures: await readPictures(access, onProgress),
  } as const;
}
