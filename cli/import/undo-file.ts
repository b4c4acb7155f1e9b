import { basename } from 'node:path';
import type { AdminRest } from '#data/admin/client.ts';
import { unwrap } from '#data/api-error.ts';
import { canUndo, listImports, undoImport } from '#data/import/undo-import.ts';
import { bookedDays } from '#data/sponsors/booking-texts.ts';
import type { OpenBooking } from '#data/sponsors/types.ts';
import { UserError } from '#domain/user-error.ts';
import { plural } from '#lib/format.ts';
import { withConnection } from '../connect.ts';
import { ask } from '../security/ask.ts';
import { escapeControls, print, showProgress } from '../terminal.ts';

/** A script has nobody to ask, so it gets the warning and goes on. */
async function warnOfBookings(rest: AdminRest, importId: number) {
  const open = await unwrap<OpenBooking[]>(rest.rpc('admin_list_open_bookings'));
  const booked = open.filter(({ import_id }) => import_id === importId);
  for (const booking of booked)
    console.warn(
      escapeControls(`${booking.name} is booked (${bookedDays(booking)}), and will stop showing.`),
    );
  if (booked.length > 0 && process.stdin.isTTY && !/^y/i.test(await ask('Undo it all the same? (y/N) ')))
    throw new UserError('Nothing was changed.');
}

/** `which` is an import's number or its file. With neither, the latest is meant. */
export const undoFile = (which: string | undefined) =>
  withConnection(async ({ rest }) => {
    const past = (await listImports(rest))
      .filter(canUndo)
      .find(
        ({ id, file_name }) => which === undefined || which === String(id) || basename(which) === file_name,
      );
    if (!past) throw new UserError(`There is no import${which ? ` "${which}"` : ''} to undo.`);
    await warnOfBookings(rest, past.id);
    const { moved, reverted, kept } = await undoImport(rest, past.id, showProgress);
    const lines = kept.map(
      ({ name, fields }) => `Left alone, since it has changed again: ${name} (${fields.join(', ')}).`,
    );
    if (past.live_update_count > 0)
      lines.push(`Took back the updates of ${past.file_name} to ${plural(reverted, 'tool')}.`);
    if (past.live_count > 0) lines.push(`Moved ${plural(moved, 'tool')} of ${past.file_name} to the trash.`);
    await print(lines.map((line) => `${escapeControls(line)}\n`).join(''));
  });
