import type { Database } from '../../supabase/local/database.ts';
import { apiOf } from '../api.ts';
import type { Catalogues } from '../catalogues.ts';
import { createRandom } from '../data/random.ts';
import { inTurn, time } from '../measure.ts';
import { median, ms, percentile, report } from '../report.ts';
import { readsOf, SEARCHES } from '../requests.ts';

const CLIENTS = 50;
const SECONDS = 60;
/** A client then goes on as a new visitor, as no one visitor may rate this often. */
const REQUESTS_PER_VISITOR = 100;

async function totals({ query }: Database) {
  const [row] = await query<Record<'views' | 'daily_views' | 'ratings' | 'stars' | 'reviews', string>>(`
    select sum(views) as views, (select sum(views) from public.tool_daily_stats) as daily_views,
      sum(rating_count) as ratings, (select count(*) from public.tool_reviews) as reviews,
      sum((select sum(star * rating_spread[star]) from generate_series(1, 5) star)) as stars
    from public.tools`);
  return (name: keyof NonNullable<typeof row>) => Number(row?.[name]);
}

export async function mix({ large }: Catalogues) {
  const reads = Object.values(await readsOf(apiOf(large)));
  const searches = Object.values(SEARCHES).flat();
  const published = await large.database.query<{ id: number }>(
    'select id from tools where not is_draft order by id',
  );
  const before = await totals(large.database);
  const viewed = new Set<string>();
  const rated = new Map<string, number>();
  const [times, errors]: [number[], string[]] = [[], []];
  const end = performance.now() + SECONDS * 1000;

  async function visit(client: number, visitor: number) {
    const { next, below, skewed, pick } = createRandom(1 + client * 104_729 + visitor * 7919);
    const { rpc } = apiOf(large, `10.${client}.${visitor >> 8}.${visitor & 255}`);
    const p_browser_id = crypto.randomUUID();
    async function write(name: string, args: Record<string, number>) {
      const reply = await rpc<{ ok: boolean; code?: string }>(name, { ...args, p_browser_id });
      if (!reply.ok) throw new Error(`${name} refused: ${reply.code}`);
    }

    async function act() {
      // Skewed, so that many clients write to the same few rows.
      const [draw, tool] = [next(), inTurn(published, skewed(published.length) - 1).id];
      if (draw < 0.55) return pick(reads)(below(10_000));
      if (draw < 0.6) return rpc('list_tools', { p_search: pick(searches) });
      if (draw < 0.85) {
        await write('increment_tool_view', { tool_id_in: tool });
        return viewed.add(p_browser_id + tool);
      }
      const stars = 1 + below(5);
      await write('rate_tool', { p_tool_id: tool, p_rating: stars });
      return rated.set(p_browser_id + tool, stars);
    }
    for (let n = 0; n < REQUESTS_PER_VISITOR && performance.now() < end; n++) {
      times.push(await time(() => act().catch((error: Error) => errors.push(error.message))));
    }
  }
  await Promise.all(
    Array.from({ length: CLIENTS }, async (_, client) => {
      for (let visitor = 0; performance.now() < end; visitor++) await visit(client, visitor);
    }),
  );

  const after = await totals(large.database);
  const rate = Math.round(times.length / SECONDS);
  report(`${CLIENTS} clients for ${SECONDS} s`, `${times.length} requests, ${rate} a second`);
  report('Wait', `median ${ms(median(times))}, p95 ${ms(percentile(times, 0.95))}`);
  report('Errors, deadlocks included', `${errors.length} ${errors[0] ?? ''}`, {
    text: 'none',
    isMet: errors.length === 0,
  });
  const stars = [...rated.values()].reduce((sum, each) => sum + each, 0);
  for (const [what, name, sent] of [
    ['Views on tools', 'views', viewed.size],
    ['Views in daily figures', 'daily_views', viewed.size],
    ['Ratings stored', 'reviews', rated.size],
    ['Ratings on tools', 'ratings', rated.size],
    ['Stars on tools', 'stars', stars],
  ] as const) {
    const counted = after(name) - before(name);
    report(what, `${counted} of ${sent}`, { text: 'all, once', isMet: counted === sent });
  }
}
