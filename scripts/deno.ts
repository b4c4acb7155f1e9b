// Runs the functions under the Deno that Supabase's Edge Runtime is built on, for the tests and the benchmarks.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PACKAGE_FOLDER } from '../supabase/local/folders.ts';

/** What Supabase allows a function that is bundled on its servers. */
export const MAX_BUNDLE_BYTES = 5_000_000;
/** Packages come from node_modules, so nothing is downloaded. */
export const LOCAL = ['--no-lock', '--no-remote', '--node-modules-dir=manual'];
const PACKAGES = join(PACKAGE_FOLDER, 'node_modules');
const ENV = { PATH: process.env.PATH, HOME: process.env.HOME, NO_COLOR: '1', DENO_NO_UPDATE_CHECK: '1' };

type Options = { cwd?: string; env?: Record<string, string> };

interface ServeOptions extends Required<Options> {
  webPort?: number;
  hosts?: string[];
  /** A script that runs before the function loads. */
  prelude?: string;
}

let program: string | undefined;
// The npm launcher would outlive a kill, so ask it where the program is.
const denoProgram = () =>
  (program ??= execFileSync(
    process.execPath,
    [join(PACKAGES, 'deno/bin.cjs'), 'eval', 'console.log(Deno.execPath())'],
    { env: ENV, encoding: 'utf8' },
  ).trim());

export const runDeno = (args: string[], { cwd, env }: Options = {}) =>
  promisify(execFile)(denoProgram(), args, { cwd, env: { ...ENV, ...env } });

/** The size of a function that `bundleFunctions` has written. */
export const bundleBytes = (folder: string, name: string) => statSync(join(folder, name, 'bundle.js')).size;

/**
 * Serves a function, bundled in `cwd`, on a free port. It may reach only loopback: each name in `hosts`
 * resolves to one public address, which leads to `webPort`. Its own transport, TLS and guard run unchanged.
 */
export async function serveFunction(
  name: string,
  { cwd, env, webPort = 0, hosts = [], prelude = '' }: ServeOptions,
) {
  const entry = `
    const { connect, serve } = Deno;
    Deno.resolveDns = async (name, type) =>
      type === 'A' && ${JSON.stringify(hosts)}.includes(name.slice(0, -1)) ? ['93.184.215.14'] : [];
    Deno.connect = () => connect({ hostname: '127.0.0.1', port: ${webPort} });
    Deno.serve = (handler) => serve({ hostname: '127.0.0.1', port: 0, onListen: ({ port }) => console.log(port) }, handler);
    ${prelude}
    await import('./${name}/index.ts');`;
  writeFileSync(join(cwd, 'entry.js'), entry);
  const permissions = ['--allow-env', '--allow-read=.', `--allow-net=${['127.0.0.1', ...hosts].join()}`];
  const child = spawn(
    denoProgram(),
    ['run', '--no-code-cache', '--no-remote', '--no-npm', ...permissions, 'entry.js'],
    {
      cwd,
      env: { ...ENV, ...env },
    },
  );
  const closed = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (text: Buffer) => (errors += text.toString()));
  const port = await new Promise<number>((found, failed) => {
    child.stdout.once('data', (text: Buffer) => found(Number(text.toString())));
    void closed.then(() => failed(new Error(errors)));
  });
  return {
    url: `http://127.0.0.1:${port}/${name}`,
    pid: child.pid,
    stop: async () => {
      child.kill();
      await closed;
    },
  };
}

/** The settings that Supabase gives every function. */
export const projectEnv = (url: string, keys: { publishableKey: string; secretKey: string }) => ({
  SUPABASE_URL: url,
  SUPABASE_PUBLISHABLE_KEYS: JSON.stringify({ default: keys.publishableKey }),
  SUPABASE_SECRET_KEYS: JSON.stringify({ default: keys.secretKey }),
});
