import { Option, type Command } from 'commander';
import { UserError } from '#domain/user-error.ts';
import type { ImportOptions } from '../import/import-file.ts';

export function register(program: Command): void {
  program
    .command('import')
    .description('add the tools of a CSV, TSV, xlsx, JSON, YAML, Markdown or bookmark file')
    .argument('[files...]', 'one file, several, or a folder of them')
    .option('--preview', 'only read the file, and print its tools and skipped rows as JSON')
    .option('--update', 'also change listed tools to what the file says')
    .option('--clear-empty', 'with --update, let an empty cell clear its value')
    .option('--drafts', 'add the new tools as drafts, which visitors cannot see')
    .option('--map <field=column>', 'read a field from this column, by header or number; repeatable', collect)
    .option('--encoding <name>', 'the text encoding, such as windows-1250, if it is detected wrongly')
    .addOption(
      new Option('--undo', 'take an import back: the latest, or the one with this file or number').conflicts(
        'preview',
      ),
    )
    .action(async (files: string[], options: ImportOptions & { preview?: boolean; undo?: boolean }) => {
      if (options.undo) return (await import('../import/undo-file.ts')).undoFile(files[0]);
      if (files.length === 0) throw new UserError('Name the file to import.');
      if (options.clearEmpty && !options.update) throw new UserError('--clear-empty needs --update.');
      if (!options.preview) return (await import('../import/import-file.ts')).importFile(files, options);
      return (await import('../import/print-preview.ts')).printPreview(files, options);
    });
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value];
