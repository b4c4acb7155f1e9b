import type { Command } from 'commander';
import type { SafetyResult } from '#domain/safety/safety.ts';
import { escapeControls } from '../terminal.ts';

const LIVE_CHECKS_AT_ONCE = 5;

type Options = { live?: boolean; full?: boolean };
type Check = (address: string) => SafetyResult | Promise<SafetyResult>;

export function register(program: Command): void {
  program
    .command('check-url')
    .description('judge the safety of addresses, printing one JSON line for each')
    .argument('[addresses...]', 'the addresses; without any, they are read from standard input, one a line')
    .option('--live', 'also contact each site and the configured reputation services')
    .option('--full', 'print the whole result, with every check')
    .action(checkAll);
}

async function checkAll(given: string[], { live, full }: Options): Promise<void> {
  const check = live ? await loadLiveCheck() : (await import('#domain/safety/assess-url.ts')).assessUrl;
  const { createInterface } = await import('node:readline');
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code === 'EPIPE') process.exit(0);
    throw error;
  });

  const printing: Promise<void>[] = [];
  for await (const line of given.length > 0 ? given : createInterface({ input: process.stdin })) {
    const url = line.trim();
    if (url === '') continue;
    printing.push(printAfter(printing.at(-1), url, check(url), full));
    if (printing.length >= LIVE_CHECKS_AT_ONCE) await printing.shift();
  }
  await printing.at(-1);
}

async function printAfter(
  previous: Promise<void> | undefined,
  url: string,
  pending: ReturnType<Check>,
  full = false,
) {
  const [result] = await Promise.all([pending, previous]);
  const { isSafe, securityScore, reason, verdict, imitates, error } = result;
  const shown = full ? { ...result, url } : { url, isSafe, securityScore, reason, verdict, imitates, error };
  process.stdout.write(`${escapeControls(JSON.stringify(shown))}\n`);
}

async function loadLiveCheck(): Promise<Check> {
  const { checkUrlLive } =
    await import('../../supabase/functions/_shared/server/live-checks/check-url-live.ts');
  const { keysFromEnv } = await import('../../supabase/functions/_shared/server/live-checks/context.ts');
  const { networkFor } = await import('../../supabase/functions/_shared/server/net/network-for.ts');
  const options = { network: networkFor(process.env), keys: keysFromEnv(process.env) };
  return (address) => checkUrlLive(address, options);
}
