import { UserError } from '#domain/user-error.ts';
import { isOwnExport } from '#formats/export/export-columns.ts';
import { buildTools } from '#formats/import/build-tools.ts';
import { describeColumns } from '#formats/import/columns/describe-columns.ts';
import { detectMapping } from '#formats/import/columns/detect-mapping.ts';
import { checkFileSizes } from '#formats/import/limits.ts';
import { markUnsafe } from '#formats/import/mark-unsafe.ts';
import { readTables, type InputFile } from '#formats/import/read-table.ts';
import { batches } from '#lib/batches.ts';
import type { ReadReply, ReadRequest } from './reader-messages.ts';

/** A worker hands over this many rows at a time, so that taking them in never holds up the page. */
const WORKER_MESSAGE_ROWS = 1000;

const reply = (message: ReadReply) => postMessage(message, {});

async function read({ files, encoding, mapping: chosen }: ReadRequest) {
  checkFileSizes(files.map(({ size }) => size));
  const inputs: InputFile[] = [];
  for (const file of files) inputs.push({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  const table = await readTables(inputs, encoding);
  const mapping = chosen ?? detectMapping(table);
  // With no address column there are no tools yet, but the columns are shown so that one can be chosen.
  const { tools, skipped } =
    mapping.url === undefined ? { tools: [], skipped: table.skipped } : buildTools(table, mapping);

  for (const batch of batches(skipped, WORKER_MESSAGE_ROWS)) reply({ rows: { tools: [], skipped: batch } });
  for (const batch of batches(tools, WORKER_MESSAGE_ROWS))
    reply({ rows: { tools: batch.map(markUnsafe), skipped: [] } });
  const isText = table.format !== 'xlsx';
  reply({
    summary: {
      columns: describeColumns(table),
      mapping,
      notes: table.notes,
      isText,
      isExport: isOwnExport(table.headers),
    },
  });
}

addEventListener('message', ({ data }: MessageEvent<ReadRequest>) => {
  read(data).catch((error: unknown) => {
    reply({
      error: error instanceof UserError ? error.message : `The file could not be read (${String(error)}).`,
    });
  });
});
