import type { Command } from 'commander';
import { UserError } from '#domain/user-error.ts';

export function register(program: Command): void {
  program
    .command('restore')
    .description('restore a backup made by `export` into an empty install')
    .argument('[file]')
    .option('--replace', 'delete what the install holds now, for good')
    .option('--give-up', 'with no file: keep what an interrupted restore has left, and allow changes again')
    .action(
      async (file: string | undefined, { replace = false, giveUp = false }: Record<string, boolean>) => {
        if (giveUp === (file !== undefined))
          throw new UserError('Name a backup file, or use --give-up alone.');
        const { giveUpRestore, restoreFile } = await import('../backup/restore-file.ts');
        await (file === undefined ? giveUpRestore() : restoreFile(file, replace));
      },
    );
}
