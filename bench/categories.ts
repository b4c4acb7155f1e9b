// Scores the suggested categories on files that an editor has sorted: npx tsx bench/categories.ts FILE...
// Each file is a catalogue of its own. docs/reference/categories.md has the method.
import { basename } from 'node:path';
import { readTools } from '../cli/import/read-tools.ts';
import { startPostgres } from '../scripts/postgres.ts';
import { createBackend } from '../supabase/local/backend.ts';
import { createKeys } from '../supabase/local/data-folder.ts';
import { type Database, openPostgres } from '../supabase/local/database.ts';
import { API_URL } from './api.ts';
import { bm25Vote, type FiledTool } from './bm25-vote.ts';

const FOLDS = 10;

interface Tool extends FiledTool {
  id: number;
  name: string;
  description: string;
}

async function fileTools(database: Database, file: string) {
  const { tools } = await readTools([file], {});
  const labelled = tools.flatMap(({ name, url, description, category }) =>
    category ? { name, url, description, category } : [],
  );
  const rows = 'json_to_recordset($1::text::json) t (name text, url text, description text, category text)';
  await database.exec('delete from public.tools; delete from public.categories');
  await database.query(
    `insert into public.categories (name) select distinct left(category, 60) from ${rows} order by 1 on conflict do nothing`,
    [JSON.stringify(labelled)],
  );
  await database.query(
    `insert into public.tools (name, url, description, category_id)
     select name, url, description, private.category_named(left(category, 60)) from ${rows}`,
    [JSON.stringify(labelled)],
  );
  // The baseline gets the same stems and pairs of characters, with their counts.
  return database.query<Tool>(`
    select id, name, description, category_id as category, to_json(array(
      select lexeme from unnest(to_tsvector('english', regexp_replace(words, '[\\u3040-\\u9fff\\uac00-\\ud7af]', ' ', 'g'))) stems, unnest(positions) place
      union all
      select pair from generate_series(1, length(words)) place, substr(words, place, 2) pair
      where pair ~ '[\\u3040-\\u9fff\\uac00-\\ud7af]{2}')) as terms
    from public.tools, private.only_words(name || ' ' || description) words order by id`);
}

/** With `heldOut` as drafts, which no suggestion sees. */
async function suggestFor(database: Database, heldOut: Tool[]) {
  const ids = JSON.stringify(heldOut.map(({ id }) => id));
  await database.query('update public.tools set is_draft = $1::text::jsonb @> to_jsonb(id)', [ids]);
  const rows = await database.query<{ ids: number[] }>(
    'select to_json(private.suggest_categories(name, description)) as ids from public.tools where is_draft order by id',
  );
  return rows.map((row) => row.ids);
}

function score(tools: Tool[], answers: number[][]) {
  const within = (places: number) =>
    (
      (100 * tools.filter(({ category }, n) => answers[n]?.slice(0, places).includes(category)).length) /
      tools.length
    ).toFixed(1);
  return `first ${within(1)}%, in three ${within(3)}%`;
}

async function measure(database: Database, file: string) {
  const tools = await fileTools(database, file);
  console.log(
    `${basename(file)}: ${tools.length} tools in ${new Set(tools.map(({ category }) => category)).size} categories`,
  );
  if (tools.length < FOLDS) return;

  const folds = Array.from({ length: FOLDS }, (_, fold) => tools.filter((_tool, n) => n % FOLDS === fold));
  const [ours, plain]: [number[][], number[][]] = [[], []];
  for (const fold of folds) {
    ours.push(...(await suggestFor(database, fold)));
    plain.push(...fold.map(bm25Vote(tools.filter((tool) => !fold.includes(tool)))));
  }
  console.log(`  Suggestions:        ${score(folds.flat(), ours)}`);
  console.log(`  Plain BM25 vote:    ${score(folds.flat(), plain)}`);
  console.log(`  With no tool filed: ${score(tools, await suggestFor(database, tools))}`);
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Name one or more files whose tools have a category.');
  process.exit(1);
}
const server = await startPostgres();
try {
  const database = await openPostgres(await server.createDatabase('categories'));
  await createBackend({
    database,
    keys: createKeys(),
    url: API_URL,
    seed: 'empty',
    env: { TOOLATLAS_OFFLINE: '1' },
  });
  for (const file of files) await measure(database, file);
  await database.close();
} finally {
  await server.stop();
}
