import type { Command } from 'commander';
import { parseLimit } from '../terminal.ts';

const HELP = `
A job does this by itself wherever there is a schedule. A Supabase project needs --live or SUPABASE_SECRET_KEY, and the check-links function.
It exits with 1 only if the scan itself could not run.`;

export function register(program: Command) {
  program
    .command('scan')
    .description('check the links that are due, and renew their safety verdicts')
    .option('--limit <number>', 'stop after this many tools', parseLimit)
    .option('--all', 'check every tool, due or not')
    .addHelpText('after', HELP)
    .action(async (flags: { limit?: number; all?: boolean }) => {
      const { withOnlineConnection } = await import('../connect.ts');
      const { scanLinks } = await import('../upkeep/scan-links.ts');
      await withOnlineConnection('no link was checked', (connection) => scanLinks(connection, flags));
    });
}
