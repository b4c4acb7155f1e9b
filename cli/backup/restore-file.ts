import { existsSync, readdirSync } from 'node:fs';
import {
  abandonRestore,
  describeBackup,
  describeLeftOut,
  getRestoreState,
  restoreBackup,
  wouldReplace,
} from '#data/backup/restore-backup.ts';
import { UserError } from '#domain/user-error.ts';
import { checkBackupSize, parseBackup } from '#formats/backup/parse-backup.ts';
import { plural } from '#lib/format.ts';
import { readSettings } from '../../build/settings.ts';
import { withConnection } from '../connect.ts';
import { escapeControls, readBytes, showProgress } from '../terminal.ts';

/** Connecting would fill a new data folder with the starter catalogue, and so make it not empty. */
async function createEmptyInstall() {
  const { isHosted, dataFolder, env } = readSettings();
  if (isHosted || (existsSync(dataFolder) && readdirSync(dataFolder).length > 0)) return;
  const { startEmbedded } = await import('../../supabase/local/embedded.ts');
  await (await startEmbedded({ dataFolder, url: 'http://127.0.0.1', seed: 'empty', env })).close();
}

export async function restoreFile(file: string, replace: boolean) {
  const backup = parseBackup((await readBytes(file, checkBackupSize)).toString());
  await createEmptyInstall();
  const leftOut = await withConnection(async (connection) => {
    const state = await getRestoreState(connection.rest);
    if (!replace && wouldReplace(state, backup)) {
      const cause = state.unfinished ? 'holds the unfinished restore of another backup' : 'is not empty';
      throw new UserError(
        `This install ${cause}: it has ${plural(state.toolCount, 'tool')}. Add --replace to delete its data and restore the backup.`,
      );
    }
    return restoreBackup(connection, backup, { replace, onProgress: showProgress });
  });
  console.log(`Restored ${escapeControls(describeBackup(backup))}.`);
  if (leftOut > 0) console.log(describeLeftOut(leftOut));
}

export const giveUpRestore = () =>
  withConnection(async ({ rest }) => {
    const { unfinished, toolCount } = await getRestoreState(rest);
    if (!unfinished) throw new UserError('There is no unfinished restore.');
    await abandonRestore(rest, unfinished);
    console.log(`Gave up the restore. The directory stays incomplete, with ${plural(toolCount, 'tool')}.`);
  });
