import type { Database } from '../../supabase/local/database.ts';
import { makeTools, type StarterTool } from './make-tools.ts';

/** Ratings, visits and last month's views for each tool. */
const ACTIVITY_PER_TOOL = 10;
const BATCH = 10_000;
const SPONSORS = 12;

/** Grows a database with the starter catalogue to `size` tools, with ten times as many ratings and visits. */
export async function fill(database: Database, size: number) {
  const activity = size * ACTIVITY_PER_TOOL;
  const starters = await database.query<StarterTool>('select * from public.tools order by id');
  const tools = makeTools(starters, size - starters.length, activity);
  // The first category, which is the largest, becomes the parent of the next two.
  await database.exec('insert into private.category_parents values (2, 1), (3, 1)');
  const columns = Object.keys(tools[0] ?? {}).join(', ');
  for (let first = 0; first < tools.length; first += BATCH) {
    await database.query(
      `insert into public.tools (${columns})
       select ${columns} from json_populate_recordset(null::public.tools, $1::text::json)`,
      [JSON.stringify(tools.slice(first, first + BATCH))],
    );
  }

  // Each sponsor has a booking for every 30 days of the past year, a running one and one to come.
  await database.exec(`
    insert into public.sponsor_bookings (tool_id, starts_on, ends_on, price, currency)
    select id, private.today() + 30 * turn - 15, private.today() + 30 * turn + 14, 200, 'USD'
    from (select id from public.tools where listed order by md5(id::text) limit ${SPONSORS}) sponsors,
      generate_series(-12, 1) turn;
    insert into public.sponsor_daily_stats (day, tool_id, impressions, clicks)
    select private.today() - ago, id, 100, 3 from public.tools, generate_series(0, 364) ago where sponsored;`);

  await database.transaction((sql) =>
    sql.exec(`
      select setseed(0.5);
      insert into public.sessions (session_hash, country_code, created_at, last_seen_at)
      select lpad(to_hex(n), 64, '0'), ('{US,IN,DE,GB,BR,JP,FR,CA}'::text[])[1 + floor(random() ^ 2 * 8)], began, began
      from generate_series(1, ${activity}) n, lateral (select now() - (1 - n / ${activity}.0) * interval '30 days') b (began);

      -- The tools already carry these counts, so the triggers that keep them are off.
      set local session_replication_role = replica;
      insert into public.tool_reviews (tool_id, rating, content)
      select id, star, case when random() < 0.01 then description end
      from public.tools, generate_series(1, 5) star, generate_series(1, rating_spread[star]);
      insert into private.review_authors select id, tool_id, lpad(to_hex(id), 64, '0') from public.tool_reviews;

      insert into public.tool_daily_stats (day, tool_id, views, clicks)
      select private.today() - ago, tool_id, count(*), count(*) / 4
      from (select floor(random() * 30)::integer as ago, tool_id from public.tool_reviews) views
      group by 1, 2 order by 1, 2;
      insert into public.tool_clicks (tool_id, created_at)
      select tool_id, day from public.tool_daily_stats, generate_series(1, clicks);`),
  );
  await database.exec('vacuum (analyze)');
}
