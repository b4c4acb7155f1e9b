import { readdirSync } from 'node:fs';
import { Command } from 'commander';
import { UserError } from '#domain/user-error.ts';
import { escapeLines } from './terminal.ts';

const folder = new URL('./commands/', import.meta.url);
const program = new Command('toolatlas').description('A directory of AI tools.').showHelpAfterError();

/** `check-url` has a `--live` of its own, which means live checks. */
const WITHOUT_LIVE_SITE = ['check-url', 'deploy', 'read-page'];

async function switchToLiveSite(command: Command) {
  if (!command.opts().live) return;
  const { readEnvironment } = await import('../build/settings.ts');
  const { liveEnvironment } = await import('./deploy/live-environment.ts');
  Object.assign(process.env, await liveEnvironment({ env: readEnvironment(), folder: process.cwd() }));
}

// Each file declares one command, and imports what it needs inside its action so that the others start fast.
for (const file of readdirSync(folder).toSorted()) {
  const { register } = (await import(new URL(file, folder).href)) as { register: (program: Command) => void };
  register(program);
}
for (const command of program.commands.filter((each) => !WITHOUT_LIVE_SITE.includes(each.name()))) {
  command
    .option('--live', 'use the site that `deploy` put online, rather than the local install')
    .hook('preAction', switchToLiveSite);
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof UserError ? escapeLines(error.message) : error);
  process.exit(1);
}
