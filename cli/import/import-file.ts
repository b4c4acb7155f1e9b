import { basename } from 'node:path';
import { compareFile } from '#data/import/compare-file.ts';
import { runImport, type ImportReport } from '#data/import/run-import.ts';
import { markUnsafe } from '#formats/import/mark-unsafe.ts';
import { showValue } from '#formats/import/plan/describe-change.ts';
import { PLAIN_IMPORT, planImport, type ImportPlan } from '#formats/import/plan/plan-import.ts';
import { byPlace, describePlace, excerpt, nameOfFiles } from '#formats/import/skip.ts';
import { formatNumber, plural } from '#lib/format.ts';
import { withConnection } from '../connect.ts';
import { escapeControls, print, showProgress } from '../terminal.ts';
import { readTools, type ReadOptions } from './read-tools.ts';

export interface ImportOptions extends ReadOptions {
  update?: boolean;
  clearEmpty?: boolean;
  drafts?: boolean;
}

export async function importFile(files: string[], options: ImportOptions) {
  const { tools, mapping, skipped, notes } = await readTools(files, options);
  const { update = false, clearEmpty = false, drafts } = options;

  const { rows, plan, report } = await withConnection(async (client) => {
    const comparison = await compareFile(client.rest, { tools: tools.map(markUnsafe), mapping });
    const chosen = planImport(comparison.rows, {
      ...PLAIN_IMPORT,
      updates: update,
      clearsEmpty: clearEmpty,
      drafts: drafts ? 'all' : 'none',
    });
    const job = {
      fileName: nameOfFiles(files.map((file) => basename(file))),
      toolCount: tools.length,
      tools: chosen.newTools,
      updates: chosen.updates,
      onProgress: showProgress,
    };
    return { rows: comparison.rows, plan: chosen, report: await runImport(client, job) };
  });

  const passedOver = report.refused.filter(({ status }) => status === 'skipped');
  const skips = [
    ...skipped,
    ...plan.refused,
    // With --update, a duplicate is a row whose address belongs to another tool.
    ...(update ? plan.duplicates : []),
    ...passedOver.map(({ tool, reason }) => ({ ...tool, reason })),
  ];
  const listedCount = (update ? 0 : plan.duplicates.length) + report.refused.length - passedOver.length;
  const counts = [
    `Added ${plural(report.added, 'tool')}`,
    ...(update
      ? [`${formatNumber(report.updated)} updated`, `${formatNumber(plan.unchanged.length)} unchanged`]
      : []),
    ...(update && listedCount === 0 ? [] : [`${formatNumber(listedCount)} already listed`]),
    `${formatNumber(skips.length)} skipped.`,
  ];
  const lines = [
    ...notes,
    ...rows.flatMap(({ tool }) => tool.notes.map((note) => `Note on ${describePlace(tool)}: ${note}`)),
    ...changeLines(plan, report),
    ...skips.toSorted(byPlace).map((row) => `Skipped ${describePlace(row)}: ${row.reason}`),
    counts.join('; '),
    ...nextSteps(plan, report),
  ];
  await print(lines.map((line) => `${escapeControls(line)}\n`).join(''));
}

function changeLines({ updates }: ImportPlan, report: ImportReport): string[] {
  const refused = new Set(report.refused.map(({ tool }) => tool));
  return updates
    .filter(({ tool }) => !refused.has(tool))
    .flatMap(({ listed, changes }) =>
      changes.map(
        ({ field, from, to }) =>
          `Updated ${listed.name}, ${field}: ${excerpt(showValue(from))} → ${excerpt(showValue(to))}`,
      ),
    );
}

function* nextSteps({ newTools }: ImportPlan, { id, added, updated, refused }: ImportReport) {
  const notAdded = new Set(refused.map(({ tool }) => tool));
  const drafts = newTools.filter((tool) => tool.is_draft && !notAdded.has(tool)).length;
  if (drafts > 0)
    yield `${plural(drafts, 'draft')}, which visitors cannot see. To read their sites: toolatlas enrich`;
  if (added + updated > 0) yield `To undo: toolatlas import --undo ${id}`;
}
