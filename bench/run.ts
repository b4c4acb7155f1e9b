// Usage: npm run bench [-- PART...]. docs/reference/performance.md says what each part measures.
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { ensureFullBrowser } from './browser/phone.ts';
import { openSites } from './browser/sites.ts';
import { openCatalogues } from './catalogues.ts';
import { admin } from './parts/admin.ts';
import { baseline } from './parts/baseline.ts';
import { browsing } from './parts/browsing.ts';
import { egress } from './parts/egress.ts';
import { embedded } from './parts/embedded.ts';
import { functions } from './parts/functions.ts';
import { growth } from './parts/growth.ts';
import { input } from './parts/input.ts';
import { lists } from './parts/lists.ts';
import { mix } from './parts/mix.ts';
import { pages } from './parts/pages.ts';
import { search } from './parts/search.ts';
import { sites } from './parts/sites.ts';
import { worker } from './parts/worker.ts';

function importRows() {
  const script = join(import.meta.dirname, 'import.ts');
  const { status } = spawnSync(process.execPath, [...process.execArgv, script], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}

const IN_BROWSER = { pages, input, browsing };
const ON_POSTGRES = { lists, search, admin, baseline, egress, worker, mix };
const ALONE = { embedded, growth, functions, sites, import: importRows };

const names = Object.keys({ ...IN_BROWSER, ...ON_POSTGRES, ...ALONE });
const chosen = process.argv.length > 2 ? process.argv.slice(2) : names;
if (!chosen.every((name) => names.includes(name))) {
  console.error(`The parts are: ${names.join(', ')}.`);
  process.exit(2);
}

/** Runs the chosen ones of these parts on what `open` gives, which is opened only if one is chosen. */
async function run<Shared extends { close: () => Promise<void> }>(
  parts: Record<string, (shared: Shared) => Promise<void> | void>,
  open: () => Promise<Shared>,
) {
  const due = Object.entries(parts).filter(([name]) => chosen.includes(name));
  if (due.length === 0) return;
  const shared = await open();
  try {
    for (const [name, part] of due) {
      console.log(`\n== ${name} (load average ${loadavg()[0]?.toFixed(1)})`);
      await part(shared);
    }
  } finally {
    await shared.close();
  }
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
await run(IN_BROWSER, () => {
  ensureFullBrowser();
  return openSites();
});
await run(ON_POSTGRES, openCatalogues);
await run(ALONE, async () => ({ close: async () => {} }));
