import { basename } from 'node:path';
import { runImport } from '#data/import/run-import.ts';
import { listImports, undoImport } from '#data/import/undo-import.ts';
import { UserError } from '#domain/user-error.ts';
import { formatNumber, plural } from '#lib/format.ts';
import { byPlace, describePlace, nameOfFiles } from '#formats/import/skip.ts';
import { withConnection } from '../connect.ts';
import { readTools, type ReadOptions } from './read-tools.ts';
import { escapeControls, print, showProgress } from '../terminal.ts';

export async function importFile(files: string[], options: ReadOptions) {
  const { tools, skipped, notes } = await readTools(files, options);
  const job = {
    fileName: nameOfFiles(files.map((file) => basename(file))),
    toolCount: tools.length,
    tools,
    onProgress: showProgress,
  };
  const { id, added, refused } = await withConnection((client) => runImport(client, job));

  const unsafe = refused.filter(({ status }) => status === 'skipped');
  const skips = [...skipped, ...unsafe.map(({ tool, reason }) => ({ ...tool, reason }))];
  const lines = [
    ...notes,
    ...tools.flatMap((tool) => tool.notes.map((note) => `Note on ${describePlace(tool)}: ${note}`)),
    ...skips.toSorted(byPlace).map((row) => `Skipped ${describePlace(row)}: ${row.reason}`),
    `Added ${plural(added, 'tool')}; ${formatNumber(refused.length - unsafe.length)} already listed; ${formatNumber(skips.length)} skipped.`,
    ...(added > 0 ? [`To undo: toolatlas import --undo ${id}`] : []),
  ];
  await print(lines.map((line) => `${escapeControls(line)}\n`).join(''));
}

/** `which` is an import's number or its file. With neither, the latest is meant. */
export const undoFile = (which: string | undefined) =>
  withConnection(async ({ rest }) => {
    const past = (await listImports(rest)).find(
      ({ id, file_name, live_count }) =>
        live_count > 0 && (which === undefined || which === String(id) || basename(which) === file_name),
    );
    if (!past) throw new UserError(`There is no import${which ? ` "${which}"` : ''} to undo.`);
    const moved = await undoImport(rest, past.id, showProgress);
    console.log(`Moved ${plural(moved, 'tool')} of ${escapeControls(past.file_name)} to the trash.`);
  });
