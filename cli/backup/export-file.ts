import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createBackup, noteBackup } from '#data/backup/create-backup.ts';
import { exportTools } from '#data/backup/export-tools.ts';
import { describeBackup } from '#data/backup/restore-backup.ts';
import { backupText } from '#formats/backup/backup-text.ts';
import { plural } from '#lib/format.ts';
import { withConnection } from '../connect.ts';
import { print, refuseFile } from '../terminal.ts';

async function write(file: string | undefined, parts: Iterable<string>, summary: string, mode: number) {
  if (file === undefined) return print([...parts].join(''));

  // A failure half-way must not cost the earlier backup of that name.
  const draft = `${file}.${process.pid}.part`;
  try {
    await pipeline(parts, createWriteStream(draft, { mode }));
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    refuseFile('write', file)(error as NodeJS.ErrnoException);
  }
  console.log(`Wrote ${summary} to ${file}.`);
}

export function exportFile(file: string | undefined, isCsv: boolean) {
  return withConnection(async (connection) => {
    const { rest } = connection;
    if (isCsv) {
      const { csv, count } = await exportTools(rest);
      return write(file, [csv], plural(count, 'tool'), 0o644);
    }
    const backup = await createBackup(connection);
    // Only the owner may read it, since it holds messages.
    await write(file, backupText(backup), `a backup of ${describeBackup(backup)}`, 0o600);
    await noteBackup(rest);
  });
}
