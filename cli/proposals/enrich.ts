import { describeReading, readDueSites } from '#data/proposals/read-due-sites.ts';
import { plural } from '#lib/format.ts';
import type { Connection } from '../connect.ts';
import { escapeControls, showProgress } from '../terminal.ts';

/** Names each site that cannot be read as it comes, then sums up. */
export async function enrich({ rpc, invoke }: Connection, { limit = Infinity, all = false, retry = false }) {
  if (all || retry) await rpc('admin_queue_sites', { p_which: all ? 'all' : 'unread' });
  const countWaiting = async () => (await rpc<{ waiting: number }>('admin_get_enrichment')).waiting;
  const total = Math.min(limit, await countWaiting());
  if (total === 0) return console.log('No site is due. Add --all to read them all again.');

  const progress = await readDueSites({
    limit,
    readBatch: (size) => invoke('read-sites', { limit: size }),
    onBatch({ done }, results) {
      for (const { name, url, problem } of results) {
        if (problem) console.log(escapeControls(`${name} (${url}): ${problem}`));
      }
      showProgress({ step: 'Reading sites', done, total: Math.max(done, total) });
    },
  });

  console.log(`Visited ${plural(progress.done, 'site')}: ${describeReading(progress)}.`);
  if (progress.modelProblem) console.log(`The model did not always help. ${progress.modelProblem}`);
  if (progress.proposed > 0) console.log('Review them in the admin area, at /admin?tab=proposals.');
  const waiting = await countWaiting();
  if (waiting > 0) console.log(`Still due: ${plural(waiting, 'site')}. Run it again to go on.`);
}
