import { useEffect, useRef } from 'react';
import type { OnProgress } from '#lib/batches.ts';
import { plural } from '#lib/format.ts';
import { adminQuery } from '../admin/admin-query.ts';
import { adminAccess, adminRest } from '../admin/client.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import { compareFile } from './compare-file.ts';
import { runImport, type ImportJob } from './run-import.ts';
import { undoImport, type PastImport } from './undo-import.ts';

export const compareWithDirectory = (file: Parameters<typeof compareFile>[1], signal: AbortSignal) =>
  compareFile(adminRest, file, signal);

/** It stops when the calling component goes. A failure gets no toast. */
export function useRunImport(onOutcome: ImportJob['onOutcome']) {
  const controller = useRef<AbortController>(undefined);
  useEffect(() => () => controller.current?.abort(), []);
  const mutation = useAdminMutation({
    mutationFn(job: ImportJob) {
      controller.current = new AbortController();
      const { signal } = controller.current;
      return runImport(adminAccess, { ...job, onOutcome, signal });
    },
  });
  return { ...mutation, stop: () => controller.current?.abort() };
}

export const importsQuery = adminQuery<PastImport[]>('admin_list_imports');

export const useUndoImport = (onProgress: OnProgress) =>
  useAdminMutation({
    mutationFn: (id: number) => undoImport(adminRest, id, onProgress),
    success: ({ moved, reverted }) => ({
      title: 'Import undone',
      description: [
        reverted > 0 && `${plural(reverted, 'tool')} changed back.`,
        moved > 0 && `${plural(moved, 'tool')} moved to the trash.`,
      ]
        .filter(Boolean)
        .join(' '),
    }),
    failure: 'Could not undo the import',
  });
