import { queryOptions, useQueryClient } from '@tanstack/react-query';
import { checkBackupSize, parseBackup } from '#formats/backup/parse-backup.ts';
import type { Backup } from '#formats/backup/types.ts';
import type { OnProgress } from '#lib/batches.ts';
import { adminRest } from '../admin/client.ts';
import { adminKey } from '../admin/keys.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import { useSingleMutation } from '../use-single-mutation.ts';
import { browserAccess } from './browser-access.ts';
import {
  abandonRestore,
  describeBackup,
  describeLeftOut,
  getRestoreState,
  restoreBackup,
} from './restore-backup.ts';

const WATCH_EVERY_MS = 5000;

export const restoreStateQuery = queryOptions({
  queryKey: adminKey('restore-state'),
  queryFn: () => getRestoreState(adminRest),
  // A restore may be running in another tab, or from the command line.
  staleTime: 0,
  refetchInterval: ({ state }) => Boolean(state.data?.unfinished) && WATCH_EVERY_MS,
});

export function useReadBackup() {
  const queryClient = useQueryClient();
  return useSingleMutation({
    gcTime: 0,
    async mutationFn(file: File) {
      checkBackupSize(file.size);
      const backup = parseBackup(await file.text());
      await queryClient.fetchQuery(restoreStateQuery);
      return backup;
    },
  });
}

/** Takes whether to replace what is there. A failure gets no toast. */
export const useRestoreBackup = (backup: Backup, onProgress: OnProgress) =>
  useAdminMutation({
    mutationFn: (replace: boolean) => restoreBackup(browserAccess, backup, { replace, onProgress }),
    success: (leftOut) => ({
      title: 'Backup restored',
      description: leftOut > 0 ? describeLeftOut(leftOut) : `The directory has ${describeBackup(backup)}.`,
    }),
  });

/** Takes when the backup was made. */
export const useAbandonRestore = () =>
  useAdminMutation({
    mutationFn: (unfinished: string) => abandonRestore(adminRest, unfinished),
    success: { title: 'Restore given up', description: 'The directory can be changed again.' },
    failure: 'Could not give up the restore',
  });
