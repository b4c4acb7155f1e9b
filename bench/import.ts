// Usage: npx tsx bench/import.ts [FILE]
// Imports a file into a new embedded backend, imports it again, updates some tools, and undoes both. With no file it makes up 17,223 rows.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBackup } from '#data/backup/create-backup.ts';
import { compareFile } from '#data/import/compare-file.ts';
import { runImport } from '#data/import/run-import.ts';
import { undoImport } from '#data/import/undo-import.ts';
import { PLAIN_IMPORT, planImport } from '#formats/import/plan/plan-import.ts';
import { readSettings } from '../build/settings.ts';
import { connect } from '../cli/connect.ts';
import { readTools } from '../cli/import/read-tools.ts';

const MADE_UP_ROWS = 17_223;
const UPDATED_ROWS = 2000;
const TARGET_SECONDS = 60;
/** An undo is meant to leave its mark on these. */
const RECORDS = ['public.imports', 'public.audit_log', 'private.trash', 'private.trash_rows'];
const WORDS =
  'video text voice image code sales notes search design music email slides data legal study'.split(' ');

function makeUpFile(path: string) {
  const rows = Array.from({ length: MADE_UP_ROWS }, (_, n) => {
    const word = (step: number) => WORDS[Math.floor(n / step) % WORDS.length];
    const name = `${word(1)}${n.toString(36)}`;
    return `${name}\thttps://${name}.example.com/\tTurns ${word(2)} into ${word(3)} for ${word(7)} teams.\t${word(5)}`;
  });
  writeFileSync(path, ['name\turl\tdescription\tcategory', ...rows].join('\n'));
  return path;
}

async function timed<Result>(label: string, work: (onProgress: () => void) => Promise<Result>) {
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  let [last, longest] = [0, 0];
  const result = await work(() => {
    if (last > 0) longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(cpuBefore);
  console.log(
    `${label}: ${seconds.toFixed(1)} s (${((user + system) / 1e6).toFixed(1)} s of CPU), longest batch ${longest.toFixed(0)} ms`,
  );
  return { result, seconds };
}

function report(claim: string, holds: boolean) {
  console.log(`${holds ? 'yes' : 'NO '} ${claim}`);
  if (!holds) process.exitCode = 1;
}

const folder = mkdtempSync(join(tmpdir(), 'toolatlas-bench-'));
const connection = await connect(
  readSettings({ TOOLATLAS_DATA: join(folder, 'data'), TOOLATLAS_OFFLINE: '1' }),
);
try {
  const file = process.argv[2] ?? makeUpFile(join(folder, 'tools.tsv'));
  async function state() {
    const { tables } = await createBackup(connection);
    return JSON.stringify(Object.entries(tables).filter(([name]) => !RECORDS.includes(name)));
  }
  async function importFile(onProgress: () => void, company?: string) {
    const read = await readTools([file], {});
    const edited = company && {
      tools: read.tools.slice(0, UPDATED_ROWS).map((tool) => ({ ...tool, company })),
      mapping: { ...read.mapping, company: read.columns.length },
    };
    const { rows } = await compareFile(connection.rest, edited || read);
    const { newTools: tools, updates } = planImport(rows, { ...PLAIN_IMPORT, updates: Boolean(edited) });
    return runImport(connection, {
      fileName: 'benchmark',
      toolCount: rows.length,
      tools,
      updates,
      onProgress,
    });
  }

  const before = await state();
  const { result, seconds } = await timed('Import', importFile);
  const again = await timed('Import again', importFile);
  const update = await timed('Update', (onProgress) => importFile(onProgress, 'Acme'));
  await timed('Take back the update', (onProgress) =>
    undoImport(connection.rest, update.result.id, onProgress),
  );
  await timed('Undo', (onProgress) => undoImport(connection.rest, result.id, onProgress));

  const skipped = result.refused.filter(({ status }) => status === 'skipped').length;
  console.log(`${result.added} added, ${result.refused.length - skipped} already listed, ${skipped} refused`);
  console.log(`Load average ${loadavg()[0]?.toFixed(1)} on ${availableParallelism()} cores`);
  report(`the import took under ${TARGET_SECONDS} s`, seconds < TARGET_SECONDS);
  report('importing again added nothing', again.result.added === 0);
  report(`the update changed ${update.result.updated} tools`, update.result.updated > 0);
  report('the undo restored the earlier state', (await state()) === before);
} finally {
  await connection.close();
  rmSync(folder, { recursive: true });
}
