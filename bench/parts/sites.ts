import { Readable } from 'node:stream';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { readDueSites } from '#data/proposals/read-due-sites.ts';
import { batches } from '#lib/batches.ts';
import { startPostgres } from '../../scripts/postgres.ts';
import type { Network } from '../../supabase/functions/_shared/server/net/network.ts';
import { readSites } from '../../supabase/functions/_shared/server/site-reading/read-sites.ts';
import { backendOn, SERVER_SETTINGS } from '../catalogues.ts';
import { time } from '../measure.ts';
import { report } from '../report.ts';

const SIZES = { small: 1000, large: 10_000 };
const MOST_SLOWDOWN = 1.25;
const HEAP_SAMPLE_EVERY = 50;
const MB = 1024 * 1024;
const FILLER = '<section><h2>Made for teams</h2><p>It fits the way you already work.</p></section>'.repeat(
  200,
);

/** Every name is a vendor's site, answered in this process, so that only our own work is timed. */
function vendors(descriptions: string[]): Network {
  return {
    resolver: async () => ['93.184.215.14'],
    async transport({ url }) {
      const n = Number(/\d+/.exec(url.hostname));
      const pages: Record<string, string> = {
        '/': `<title>Vendor ${n}</title><meta name="description" content="${descriptions[n % descriptions.length]}">
          <a href="/pricing">Pricing</a>${FILLER}`,
        '/pricing': `<h1>Pricing</h1><div><h3>Free</h3>$0/month</div><div><h3>Pro</h3>$${5 + (n % 50)}/month</div>${FILLER}`,
      };
      const body = Readable.from([Buffer.from(pages[url.pathname] ?? '')]);
      return {
        status: url.pathname in pages ? 200 : 404,
        headers: new Headers({ 'content-type': 'text/html' }),
        body,
      };
    },
  };
}

async function readList(url: string, size: number) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const descriptions: string[] = [];
  const { database, dependencies } = await backendOn(url, vendors(descriptions));
  try {
    const starters = await database.query<{ description: string }>('select description from tools');
    descriptions.push(...starters.map(({ description }) => description.replaceAll('"', '')));
    await database.exec(`
      update private.site_readings set due_at = 'infinity' where true;
      insert into tools (name, url, description, is_draft)
      select host, 'https://' || host || '/', '', true from generate_series(1, ${size}) n, format('vendor-%s.test', n) host`);

    let [heap, calls] = [0, 0];
    const reading = await time(() =>
      readDueSites({
        readBatch: async (limit) => ({ results: await readSites(dependencies, limit) }),
        onBatch() {
          if (++calls % HEAP_SAMPLE_EVERY > 0) return;
          collect();
          heap = Math.max(heap, process.memoryUsage().heapUsed / MB);
        },
      }),
    );
    const accepting = await time(async () => {
      const ids = await dependencies.rpc<number[]>('admin_find_proposal_ids');
      for (const p_ids of batches(ids, 200)) await dependencies.rpc('admin_accept_proposals', { p_ids });
    });
    const priced = await database.query('select from tools where starting_price is not null');
    if (priced.length !== size) throw new Error(`Only ${priced.length} of ${size} tools got a price.`);
    return {
      'Reading, in s': reading / 1000,
      'Accepting all, in s': accepting / 1000,
      'Most heap in use, in MB': heap,
    };
  } finally {
    await database.close();
  }
}

/** Bare addresses are read and their proposals accepted, on a Postgres server, beside the starter catalogue. */
export async function sites() {
  const server = await startPostgres(SERVER_SETTINGS);
  try {
    const small = await readList(await server.createDatabase('small'), SIZES.small);
    const large = await readList(await server.createDatabase('large'), SIZES.large);
    const most = (SIZES.large / SIZES.small) * MOST_SLOWDOWN;
    console.log(`${SIZES.large} addresses / ${SIZES.small}`);
    for (const what of Object.keys(small) as (keyof typeof small)[]) {
      const ratio = large[what] / small[what];
      report(what, `${large[what].toFixed(1)} / ${small[what].toFixed(1)} = ${ratio.toFixed(1)}`, {
        text: `at most ${most}`,
        isMet: ratio <= most,
      });
    }
  } finally {
    await server.stop();
  }
}
