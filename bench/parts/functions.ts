import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleFunctions } from '../../build/bundle-functions.ts';
import { claimPort } from '../../cli/serve/start-site.ts';
import { bundleBytes, MAX_BUNDLE_BYTES, projectEnv, serveFunction } from '../../scripts/deno.ts';
import { startEmbedded } from '../../supabase/local/embedded.ts';
import { listFunctions } from '../../supabase/local/functions.ts';
import { CALLS } from '../functions/calls.ts';
import { startWeb } from '../functions/web.ts';
import { median, ms, report } from '../report.ts';

const MAX_CPU_MS = 2000;
const ROUNDS = 3;
const TICK_MS = 10;

/** User and system time of all of a process's threads so far. Linux only. */
function cpuOf(pid?: number) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return (Number(user) + Number(system)) * TICK_MS;
}

export async function functions() {
  const cwd = mkdtempSync(join(tmpdir(), 'toolatlas-bench-'));
  const names = listFunctions();
  await bundleFunctions(cwd, names);
  for (const name of names) {
    const bytes = bundleBytes(cwd, name);
    report(`${name}, bundled`, `${Math.round(bytes / 1000)} kB`, {
      text: 'under 5 MB',
      isMet: bytes < MAX_BUNDLE_BYTES,
    });
  }

  const port = await claimPort(0);
  const backend = await startEmbedded({
    dataFolder: join(cwd, 'data'),
    url: port.url,
    seed: 'empty',
    env: { TOOLATLAS_OFFLINE: '1' },
  });
  port.answerWith(async (request) => {
    const response = await backend.handle(request, '127.0.0.1');
    // This process is often busy, and might close a kept connection just as it is used again.
    response.headers.set('connection', 'close');
    return response;
  });
  const { close, ...web } = await startWeb(cwd);
  const env = { ...web.env, ...projectEnv(port.url, backend.keys), DENO_DIR: join(cwd, 'cache') };
  try {
    for (const { name, what, body, expected } of CALLS) {
      const [starts, totals]: [number[], number[]] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        const request = {
          method: 'POST',
          headers: { apikey: backend.keys.secretKey, 'content-type': 'application/json' },
          body: JSON.stringify(await body(backend)),
        };
        const { url, pid, stop } = await serveFunction(name, { ...web, cwd, env });
        try {
          starts.push(cpuOf(pid));
          const reply = await (await fetch(url, request)).text();
          totals.push(cpuOf(pid));
          if (!expected.test(reply)) throw new Error(`${name}, ${what}, answered ${reply.slice(0, 500)}`);
        } finally {
          await stop();
        }
      }
      report(`${name}, ${what}`, `${ms(median(totals))} of CPU, ${ms(median(starts))} of it to start`, {
        text: 'under 2 s',
        isMet: median(totals) < MAX_CPU_MS,
      });
    }
  } finally {
    close();
    await port.close();
    await backend.close();
    rmSync(cwd, { recursive: true });
  }
}
