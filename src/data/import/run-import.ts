import { IMPORT_BATCH, type ImportOutcome } from '#domain/import-batch.ts';
import { changedValues } from '#formats/import/plan/choose-changes.ts';
import type { ToolUpdate } from '#formats/import/plan/types.ts';
import type { ImportedTool } from '#formats/import/types.ts';
import { batches, type OnProgress } from '#lib/batches.ts';
import type { AdminAccess } from '../admin/client.ts';
import { unwrap } from '../api-error.ts';

const LONGEST_FILE_NAME = 255;

export interface ImportJob {
  fileName: string;
  /** How many tools the file holds. With its name, this tells which interrupted import to continue. */
  toolCount: number;
  tools: ImportedTool[];
  updates?: ToolUpdate[];
  /** How many of the tools and updates have had their answer in an earlier run. */
  done?: number;
  /** The first batch was sent before, and got no answer. */
  isRetry?: boolean;
  onProgress?: OnProgress;
  onOutcome?: (tool: ImportedTool, outcome: ImportOutcome) => void;
  /** Stops after the batch that is under way. */
  signal?: AbortSignal;
}

export interface ImportReport {
  id: number;
  added: number;
  updated: number;
  refused: (Extract<ImportOutcome, { reason: string }> & { tool: ImportedTool })[];
  isComplete: boolean;
}

function* requestsOf({ tools, updates = [], done = 0 }: ImportJob) {
  // A tool's replacement has to be there before it.
  const ordered = tools.toSorted((a, b) => Math.sign(a.replaced_by.length) - Math.sign(b.replaced_by.length));
  for (const batch of batches(ordered.slice(done), IMPORT_BATCH.tools))
    yield { rows: batch, body: { tools: batch } };
  const sent = updates
    .slice(Math.max(done - tools.length, 0))
    .map(({ tool, listed: { id, version }, changes }) => ({
      tool,
      id,
      version,
      values: changedValues(changes),
    }));
  for (const batch of batches(sent, IMPORT_BATCH.updates)) {
    const body = { tools: [], updates: batch.map(({ id, version, values }) => ({ id, version, values })) };
    yield { rows: batch.map(({ tool }) => tool), body };
  }
}

/** Safe to run again after a failure: the server knows the tools that it already has, and the updates it has made. */
export async function runImport({ rest, invoke }: AdminAccess, job: ImportJob): Promise<ImportReport> {
  const id = await unwrap<number>(
    rest.rpc('admin_begin_import', {
      p_file_name: Array.from(job.fileName).slice(0, LONGEST_FILE_NAME).join(''),
      p_tool_count: job.toolCount,
    }),
  );
  const report: ImportReport = { id, added: 0, updated: 0, refused: [], isComplete: false };
  const total = job.tools.length + (job.updates?.length ?? 0);
  let { done = 0, isRetry } = job;

  for (const { rows, body } of requestsOf(job)) {
    if (job.signal?.aborted) return report;
    const { outcomes } = await invoke<{ outcomes: ImportOutcome[] }>('import-tools', {
      importId: id,
      ...body,
      isRetry,
    });
    isRetry = false;
    for (const [index, tool] of rows.entries()) {
      const outcome = outcomes[index];
      if (!outcome) throw new Error('The backend did not answer for every tool.');
      if ('reason' in outcome) report.refused.push({ ...outcome, tool });
      else report[outcome.status] += 1;
      job.onOutcome?.(tool, outcome);
    }
    job.onProgress?.({ step: 'Importing', done: (done += rows.length), total });
  }

  await unwrap(rest.rpc('admin_finish_import', { p_id: id }));
  return { ...report, isComplete: true };
}
