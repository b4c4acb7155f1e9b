import { basename } from 'node:path';
import { canUndo, listImports, undoImport } from '#data/import/undo-import.ts';
import { UserError } from '#domain/user-error.ts';
import { plural } from '#lib/format.ts';
import { withConnection } from '../connect.ts';
import { escapeControls, print, showProgress } from '../terminal.ts';

/** `which` is an import's number or its file. With neither, the latest is meant. */
export const undoFile = (which: string | undefined) =>
  withConnection(async ({ rest }) => {
    const past = (await listImports(rest))
      .filter(canUndo)
      .find(
        ({ id, file_name }) => which === undefined || which === String(id) || basename(which) === file_name,
      );
    if (!past) throw new UserError(`There is no import${which ? ` "${which}"` : ''} to undo.`);
    const { moved, reverted, kept } = await undoImport(rest, past.id, showProgress);
    const lines = kept.map(
      ({ name, fields }) => `Left alone, since it has changed again: ${name} (${fields.join(', ')}).`,
    );
    if (past.live_update_count > 0)
      lines.push(`Took back the updates of ${past.file_name} to ${plural(reverted, 'tool')}.`);
    if (past.live_count > 0) lines.push(`Moved ${plural(moved, 'tool')} of ${past.file_name} to the trash.`);
    await print(lines.map((line) => `${escapeControls(line)}\n`).join(''));
  });
