import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_FOLDER } from '../../supabase/local/folders.ts';
import { bundledCommand } from './bundled-command.ts';
import { supabaseClient } from './clients.ts';

/** V8 spends longer optimising Postgres's WebAssembly than a test's process lives to gain by it. */
export const SHORT_RUN_FLAGS = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];

/** Starts a Node script with only the given settings, away from any .env of the checkout. */
export function spawnNode(args, { env = {}, cwd = tmpdir(), input = '' } = {}) {
  const { PATH, HOME, TMPDIR } = process.env;
  const child = spawn(process.execPath, [...SHORT_RUN_FLAGS, ...args], {
    cwd,
    env: { PATH, HOME, TMPDIR, TOOLATLAS_OFFLINE: '1', NO_COLOR: '1', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.end(input);
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));

  return {
    pid: child.pid,
    output,
    exited,
    /** The first match of `pattern` in what it prints. */
    printed: (pattern) =>
      new Promise((resolve, reject) => {
        const check = () => pattern.test(output.stdout) && resolve(pattern.exec(output.stdout));
        child.stdout.on('data', check);
        check();
        void exited.then(() => reject(new Error(`It ended early:\n${output.stdout}${output.stderr}`)));
      }),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

export const BIN = join(PACKAGE_FOLDER, 'cli/bin.js');

/** Runs the bundle, unless `script` is `BIN`. Optimising its JavaScript would not pay either. */
export const spawnCommand = async (args, { script, ...options } = {}) =>
  spawnNode(['--no-opt', script ?? (await bundledCommand()), ...args], options);

export const runCommand = async (args, options) => (await spawnCommand(args, options)).exited;

/** `toolatlas start` as a process of its own, once it is ready. */
export async function startCommand(dataFolder, args = [], { env, script } = {}) {
  const server = await spawnCommand(args, { script, env: { PORT: '0', TOOLATLAS_DATA: dataFolder, ...env } });
  await server.printed(/is ready at/);
  const access = JSON.parse(readFileSync(join(dataFolder, 'local.json'), 'utf8'));
  return {
    ...server,
    ...access,
    anon: supabaseClient(access.url, access.publishableKey),
    service: supabaseClient(access.url, access.secretKey),
  };
}
