import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import type { SiteConfig } from '#config/site-config.ts';
import { readSettings } from '../build/settings.ts';
import { writeWorkerSite } from '../build/worker/write-site.ts';
import { ensureWrangler } from '../cli/deploy/wrangler.ts';
import { ensureBuild } from '../cli/serve/ensure-build.ts';
import { quietWrangler } from '../scripts/wrangler-dev.ts';
import type { Backend } from '../supabase/local/backend.ts';

export const siteOn = (url: string, { keys }: Backend) =>
  readSettings({
    TOOLATLAS_OFFLINE: '1',
    TOOLATLAS_SITE_URL: 'https://tools.example.com',
    VITE_SUPABASE_URL: url,
    VITE_SUPABASE_PUBLISHABLE_KEY: keys.publishableKey,
  }).site;

/**
 * Writes the script that a deploy uploads, and configs that run it in Cloudflare's runtime, with its drawer and without. Under
 * `wrangler dev` the same process also simulates the router, the files and the cache, whose time is not the Worker's.
 */
export async function bundleWorker(folder: string, site: SiteConfig, cacheUrl: string) {
  const config = writeWorkerSite({ folder, buildFolder: await ensureBuild(), site, name: 'bench' });
  const flags = ['deploy', '--dry-run', '--config', config, '--outdir', 'out'];
  await promisify(execFile)(process.execPath, [ensureWrangler(), ...flags], quietWrangler(folder));
  const { compatibility_date: date } = JSON.parse(readFileSync(config, 'utf8')) as Record<string, string>;
  const drawer = `durableObjectNamespaces = [(className = "Drawer", uniqueKey = "drawer")],
    durableObjectStorage = (inMemory = void), bindings = [(name = "DRAWER", durableObjectNamespace = "Drawer")],`;
  for (const [name, extra] of Object.entries({ alone: '', drawing: drawer }))
    writeFileSync(
      join(folder, `${name}.capnp`),
      `using Workerd = import "/workerd/workerd.capnp";
     const config :Workerd.Config = (
       services = [
         (name = "site", worker = (
           modules = [(name = "worker.js", esModule = embed "out/worker.js")], ${extra}
           compatibilityDate = "${date}", globalOutbound = "loopback", cacheApiOutbound = "cache")),
         (name = "loopback", network = (allow = ["local"])),
         (name = "cache", external = (address = "${new URL(cacheUrl).host}", http = ()))],
       sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "site")]);`,
    );
}

export async function startWorkerd(folder: string, config: 'alone' | 'drawing') {
  const { default: program } = createRequire(ensureWrangler())('workerd') as { default: string };
  const workerd = spawn(program, ['serve', `${config}.capnp`, '--control-fd=3'], {
    cwd: folder,
    stdio: ['ignore', 'inherit', 'inherit', 'pipe'],
  });
  const ended = once(workerd, 'exit');
  const [message] = (await Promise.race([once(workerd.stdio[3] as Readable, 'data'), ended])) as unknown[];
  if (workerd.exitCode !== null) throw new Error('workerd did not start.');
  const threads = `/proc/${workerd.pid}/task`;

  return {
    url: `http://127.0.0.1:${(JSON.parse(String(message)) as { port: number }).port}`,
    /** The whole process's, which Linux counts in nanoseconds. */
    cpuMs: () =>
      readdirSync(threads).reduce(
        (sum, thread) => sum + parseInt(readFileSync(`${threads}/${thread}/schedstat`, 'utf8'), 10) / 1e6,
        0,
      ),
    async stop() {
      workerd.kill('SIGKILL');
      await ended;
    },
  };
}
