import type { Command } from 'commander';
import { parseLimit } from '../terminal.ts';

const HELP = `
A job does this by itself wherever there is a schedule, five sites a minute. Nothing that visitors see changes, but for
the dates of facts: what it finds waits in the admin area, under Proposals. Stop it at any time; the next run goes on.
It exits with 1 only if the reading itself could not run.`;

export function register(program: Command) {
  program
    .command('enrich')
    .description("read the tools' own sites, and propose what their listings lack")
    .option('--limit <number>', 'stop after this many tools', parseLimit)
    .option('--all', 'read every site, due or not')
    .option('--retry', 'also read the sites that could not be read last time')
    .addHelpText('after', HELP)
    .action(async (flags: { limit?: number; all?: boolean; retry?: boolean }) => {
      const { withOnlineConnection } = await import('../connect.ts');
      const { enrich } = await import('../proposals/enrich.ts');
      await withOnlineConnection('no site was read', (connection) => enrich(connection, flags));
    });
}
