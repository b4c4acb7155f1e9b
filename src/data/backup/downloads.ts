import { backupText } from '#formats/backup/backup-text.ts';
import type { Progress } from '#lib/batches.ts';
import { plural } from '#lib/format.ts';
import { saveFile } from '#lib/save-file.ts';
import { errorToast, toast } from '#lib/toast.ts';
import { adminRest } from '../admin/client.ts';
import { useSingleMutation } from '../use-single-mutation.ts';
import { browserAccess } from './browser-access.ts';
import { createBackup, noteBackup } from './create-backup.ts';
import { exportTools } from './export-tools.ts';
import { describeBackup } from './restore-backup.ts';

export const useDownloadBackup = (onProgress: (progress?: Progress) => void) =>
  useSingleMutation({
    async mutationFn() {
      const backup = await createBackup(browserAccess, onProgress);
      saveFile('toolatlas-backup', 'json', [...backupText(backup)]);
      await noteBackup(adminRest);
      toast({ title: 'Backup downloaded', description: `It holds ${describeBackup(backup)}.` });
    },
    onError: (error) => errorToast('Could not make the backup', error.message),
    onSettled: () => onProgress(undefined),
  });

export const useDownloadCsv = () =>
  useSingleMutation({
    async mutationFn() {
      const { csv, count } = await exportTools(adminRest);
      saveFile('tools', 'csv', [csv]);
      toast({ title: `${plural(count, 'tool')} exported` });
    },
    onError: (error) => errorToast('Could not export', error.message),
  });
