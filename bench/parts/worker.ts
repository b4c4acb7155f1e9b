import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CRAWLER_PATHS } from '#config/crawlers.ts';
import { OFFLINE_COPY } from '#config/offline-copy.ts';
import { paths } from '#config/paths.ts';
import { openCatalogue } from '../../build/prerender/catalogue.ts';
import { claimPort } from '../../cli/serve/start-site.ts';
import { startGateway } from '../../scripts/egress.ts';
import type { Backend } from '../../supabase/local/backend.ts';
import type { Catalogues } from '../catalogues.ts';
import { median, ms, report } from '../report.ts';
import { bundleWorker, siteOn, startWorkerd } from '../workerd.ts';

const MOST = { cpuMs: 10, subrequests: 50 };
const ROUNDS = 15;
const PAGES = {
  Home: paths.home,
  Category: paths.category('chatbots'),
  Tool: '/tool/1',
  Alternatives: paths.alternatives(1),
  Comparison: paths.compare([1, 2, 3, 4]),
  Tag: paths.tag('chatbot'),
};
const DOCUMENTS = {
  'Sitemap index': CRAWLER_PATHS.sitemap,
  'Sitemap of other pages': CRAWLER_PATHS.sitemapPart(1),
  'Sitemap part': CRAWLER_PATHS.sitemapPart(2),
  Feed: CRAWLER_PATHS.feed,
  'llms.txt': CRAWLER_PATHS.llms,
  'Offline copy, refilled': OFFLINE_COPY.path,
};

/** Forgets whatever is stored, so that every request does all of the work. It has only what `held` is set to. */
async function startCache() {
  const cache = { ...(await claimPort(0)), calls: 0, held: '', onStored: () => {} };
  cache.answerWith(async (request) => {
    cache.calls++;
    if (cache.held) return new Response(cache.held, { headers: { 'cf-cache-status': 'HIT' } });
    if (request.method === 'GET')
      return new Response(null, { status: 504, headers: { 'cf-cache-status': 'MISS' } });
    await request.arrayBuffer();
    cache.onStored();
    return new Response(null, { status: 204 });
  });
  return cache;
}

async function measureWorker(size: string, backend: Backend) {
  const folder = mkdtempSync(join(tmpdir(), 'toolatlas-bench-'));
  const [gateway, cache] = [await startGateway(backend), await startCache()];

  async function measure(name: string, path: string, config: 'alone' | 'drawing' = 'alone') {
    const workerd = await startWorkerd(folder, config);
    async function cpuFor(address: string) {
      const before = workerd.cpuMs();
      const stored = new Promise<void>((resolve) => (cache.onStored = resolve));
      const reply = await fetch(workerd.url + address);
      await reply.arrayBuffer();
      if (!reply.ok || reply.headers.get('cache-control') === 'no-store')
        throw new Error(`${address} failed.`);
      if (!cache.held) await stored;
      return workerd.cpuMs() - before;
    }
    try {
      const before = gateway.replies.length + cache.calls;
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round++) times.push(await cpuFor(path));
      const subrequests = Math.round((gateway.replies.length + cache.calls - before) / ROUNDS);
      report(
        `${size}: ${name}`,
        `${ms(median(times))}, first ${ms(times[0] ?? NaN)}, ${subrequests} subrequests`,
        config === 'drawing'
          ? undefined
          : {
              text: `at most ${MOST.cpuMs} ms and ${MOST.subrequests}`,
              isMet: median(times) <= MOST.cpuMs && subrequests <= MOST.subrequests,
            },
      );
    } finally {
      await workerd.stop();
    }
  }

  try {
    const site = siteOn(gateway.url, backend);
    await bundleWorker(folder, site, cache.url);
    for (const [name, path] of Object.entries(PAGES)) {
      await measure(`${name}, drawer down`, path);
      await measure(`${name}, with the drawer's`, path, 'drawing');
    }
    for (const [name, path] of Object.entries(DOCUMENTS)) await measure(name, path);
    cache.held = await (await openCatalogue(site).offlineCopy()).text();
    await measure('Offline copy, cached', OFFLINE_COPY.path);
  } finally {
    await Promise.all([gateway.close(), cache.close()]);
    rmSync(folder, { recursive: true });
  }
}

export async function worker({ small, large }: Catalogues) {
  if (process.platform !== 'linux')
    return console.log("Not measured: it reads the runtime's time from Linux.");
  console.log(`Processor time of a request: the median of ${ROUNDS}, and the first in a new process`);
  await measureWorker('1,000 tools', small);
  await measureWorker('100,000 tools', large);
}
