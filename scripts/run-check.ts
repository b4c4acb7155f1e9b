import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';

const SIGN_OF_LIFE_MS = 60_000;
/** The last count of tests that Vitest or Playwright prints. */
const COUNT = /^.*\b(\d+ passed)/s;
/** A library in a runner's own process can overwrite its exit code. */
const FAILED_TESTS = /^ *(Test Files|Tests|Errors) +\d+ (failed|error)/m;

/** Linux then lets a process run on when another wakes, which saves a few percent where all cores are full. */
const AS_BATCH = 'chrt --batch 0';
const PREFIX = spawnSync(`${AS_BATCH} true`, { shell: true }).status === 0 ? `${AS_BATCH} ` : '';

export interface Check {
  name: string;
  /** A program of node_modules, with its arguments. */
  command: string;
  /** Runs once this one has passed. */
  next?: Check;
}

export const duration = (ms: number) => `${Math.round(ms / 1000)} s`;

/** Prints one line with the result and the time, after the check's whole output if it failed. */
export async function runCheck({ name, command }: Check) {
  const start = performance.now();
  const report = (state: string, note = '') =>
    console.log(
      `  ${name.padEnd(11)} ${state.padEnd(7)} ${duration(performance.now() - start).padStart(6)}  ${note}`.trimEnd(),
    );

  const child = spawn(`${PREFIX}npx ${command}`, {
    shell: true,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, TOOLATLAS_OFFLINE: '1', DO_NOT_TRACK: '1' },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  const timer = setInterval(() => report('running'), SIGN_OF_LIFE_MS);
  const [code] = await once(child, 'close');
  clearInterval(timer);

  const text = stripVTControlCharacters(output);
  const hasPassed = code === 0 && !FAILED_TESTS.test(text);
  if (hasPassed) {
    report('passed', COUNT.exec(text)?.[1]?.replace('passed', 'tests'));
  } else {
    console.log(`\n> npx ${command}\n${output}`);
    report('FAILED');
  }
  return hasPassed;
}
