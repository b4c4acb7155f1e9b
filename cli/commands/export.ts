import { Option, type Command } from 'commander';

export function register(program: Command): void {
  program
    .command('export')
    .description('write a full backup as JSON, or the tools as CSV')
    .argument('[file]', 'where to write it; standard output if left out')
    .addOption(
      new Option('--format <format>', 'csv for a file named .csv, else json').choices(['json', 'csv']),
    )
    .action(async (file: string | undefined, { format }: { format?: string }) => {
      const { exportFile } = await import('../backup/export-file.ts');
      await exportFile(file, format ? format === 'csv' : /\.csv$/i.test(file ?? ''));
    });
}
