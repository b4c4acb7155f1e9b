import { LINK_BATCH_SIZE, LINK_STATES, type LinkResult } from '#domain/link-health.ts';
import { formatNumber, plural } from '#lib/format.ts';
import type { Connection } from '../connect.ts';
import { escapeControls } from '../terminal.ts';

function describe({ name, url, state, detail, takeover, verdict }: LinkResult) {
  const findings = [
    ['moved', 'parked', 'dead'].includes(state) && `${LINK_STATES[state]}. ${detail}`,
    takeover && 'Possible takeover.',
    verdict === 'unsafe' && 'Unsafe.',
  ].filter(Boolean);
  // A name may come from an imported file, and must not steer the terminal.
  return findings.length > 0 && escapeControls(`${name} (${url}): ${findings.join(' ')}`);
}

function summarise(results: LinkResult[]) {
  const count = (matches: (result: LinkResult) => boolean) => results.filter(matches).length;
  const rows: [string, number][] = [
    ...Object.entries(LINK_STATES).map(([state, label]): [string, number] => [
      label,
      count((result) => result.state === state),
    ]),
    ['Possible takeovers', count(({ takeover }) => takeover)],
    ['Unsafe', count(({ verdict }) => verdict === 'unsafe')],
  ];
  const lines = rows.filter(([, n]) => n > 0).map(([label, n]) => `  ${label}: ${formatNumber(n)}`);
  return [`Checked ${plural(results.length, 'link')}.`, ...lines].join('\n');
}

/** Prints each finding as it comes, then a summary, even if the scan is cut short. */
export async function scanLinks({ invoke }: Connection, { limit = Infinity, all = false }) {
  const results: LinkResult[] = [];
  try {
    while (results.length < limit) {
      const { results: batch } = await invoke<{ results: LinkResult[] }>('check-links', {
        limit: Math.min(LINK_BATCH_SIZE, limit - results.length),
        ...(all && { after: results.at(-1)?.id ?? 0 }),
      });
      if (batch.length === 0) break;
      results.push(...batch);
      for (const line of batch.map(describe)) if (line) console.log(line);
    }
  } finally {
    if (results.length > 0) console.log(summarise(results));
  }
  if (results.length === 0) console.log(all ? 'There are no tools to check.' : 'No link is due.');
}
