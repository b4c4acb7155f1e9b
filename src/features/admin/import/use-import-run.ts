import { useState } from 'react';
import { useRunImport } from '#data/import/admin-imports.ts';
import type { ImportJob } from '#data/import/run-import.ts';
import type { ImportOutcome } from '#domain/import-batch.ts';
import { refusedRow } from '#formats/import/skip.ts';
import type { ImportedTool, RefusedRow } from '#formats/import/types.ts';

const NOT_BEGUN = { added: 0, drafts: 0, updated: 0, refused: [] as RefusedRow[] };

export type ImportRun = ReturnType<typeof useImportRun>;

/** After a stop or a failure, `resume` goes on from the first tool that has had no answer. */
export function useImportRun() {
  const [job, setJob] = useState<Required<Pick<ImportJob, 'fileName' | 'toolCount' | 'tools' | 'updates'>>>();
  const [tally, setTally] = useState(NOT_BEGUN);
  const done = tally.added + tally.updated + tally.refused.length;

  function onOutcome(tool: ImportedTool, outcome: ImportOutcome) {
    setTally((last) => {
      if ('reason' in outcome)
        return { ...last, refused: [...last.refused, refusedRow(tool, outcome.reason)] };
      if (outcome.status === 'updated') return { ...last, updated: last.updated + 1 };
      return { ...last, added: last.added + 1, drafts: last.drafts + Number(tool.is_draft) };
    });
  }

  const { mutate, reset, data, error, isPending, stop } = useRunImport(onOutcome);

  return {
    job,
    ...tally,
    done,
    total: job ? job.tools.length + job.updates.length : 0,
    error,
    isPending,
    isComplete: data?.isComplete ?? false,
    start(next: NonNullable<typeof job>) {
      setJob(next);
      setTally(NOT_BEGUN);
      mutate(next);
    },
    resume: () => job && mutate({ ...job, done, isRetry: error !== null }),
    stop,
    clear() {
      setJob(undefined);
      reset();
    },
  };
}
