import { Option, type Command } from 'commander';
import { UserError } from '#domain/user-error.ts';
import type { ReadOptions } from '../import/read-tools.ts';

export function register(program: Command): void {
  program
    .command('import')
    .description('Add the tools of a CSV, TSV, xlsx, JSON, YAML, Markdown or bookmark file.')
    .argument('[files...]', 'one file, several, or a folder of them')
    .option('--preview', 'only read the file, and print its tools and skipped rows as JSON')
    .option('--map <field=column>', 'read a field from this column, by header or number; repeatable', collect)
    .option('--encoding <name>', 'the text encoding, such as windows-1250, if it is detected wrongly')
    .addOption(
      new Option(
        '--undo',
        'move an import to the trash: the latest, or the one with this file or number',
      ).conflicts('preview'),
    )
    .action(async (files: string[], options: ReadOptions & { preview?: boolean; undo?: boolean }) => {
      if (options.undo) return (await import('../import/import-file.ts')).undoFile(files[0]);
      if (files.length === 0) throw new UserError('Name the file to import.');
      if (!options.preview) return (await import('../import/import-file.ts')).importFile(files, options);
      return (await import('../import/print-preview.ts')).printPreview(files, options);
    });
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value];
