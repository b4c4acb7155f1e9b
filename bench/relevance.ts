// Scores search and related tools on files that an editor has sorted: npx tsx bench/relevance.ts FILE...
// Each file is a catalogue of its own. docs/reference/search.md has the method.
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { readTools } from '../cli/import/read-tools.ts';
import { startPostgres } from '../scripts/postgres.ts';
import { findOnPath } from '../scripts/programs.ts';
import type { Database } from '../supabase/local/database.ts';
import { totals } from './bm25.ts';
import { backendOn } from './catalogues.ts';
import { bm25 } from './relevance/bm25.ts';
import type { Engine } from './relevance/engine.ts';
import { meilisearch } from './relevance/meilisearch.ts';
import { ours } from './relevance/ours.ts';
import { score } from './relevance/score.ts';

const SMALLEST_TASK = 7;

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { meilisearch: { type: 'string' }, skip: { type: 'string', multiple: true, default: [] } },
});
const program = values.meilisearch ?? findOnPath('meilisearch');

async function measure(database: Database, file: string) {
  const tools = (await readTools([file], {})).tools.map(({ name, description, category }, n) => ({
    id: n + 1,
    name,
    description,
    task: category,
  }));
  const tasks = totals(tools.map(({ task }) => [task, 1])).flatMap(([task, size]) =>
    task && size >= SMALLEST_TASK && !values.skip.includes(task) ? task : [],
  );
  console.log(`${basename(file)}: ${tools.length} tools, ${tasks.length} tasks`);
  if (tasks.length === 0) return;

  const table: Record<string, Record<string, number>> = {};
  async function addColumn(name: string, engine: Engine) {
    for (const [kind, share] of Object.entries(await score(engine, tools, tasks))) {
      if (share !== undefined) table[kind] = { ...table[kind], [name]: Number(share.toFixed(2)) };
    }
  }
  await addColumn('Ours', await ours(database, tools));
  await addColumn('BM25 with feedback', await bm25(database, tools));
  if (program) {
    const engine = await meilisearch(program, tools);
    await addColumn('Meilisearch', engine).finally(() => engine.stop());
  }
  console.table(table);
}

if (files.length === 0) {
  console.error('Name one or more files whose tools have a category.');
  process.exit(1);
}
if (!program) console.log('Meilisearch is left out: put it on the PATH, or name it with --meilisearch.');
const server = await startPostgres();
try {
  const { database } = await backendOn(await server.createDatabase('relevance'));
  for (const file of files) await measure(database, file);
  await database.close();
} finally {
  await server.stop();
}
