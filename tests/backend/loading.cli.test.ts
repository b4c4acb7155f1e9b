// Most tests run a bundle of the command, and esbuild accepts some imports that Node does not.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { FUNCTIONS_FOLDER, PACKAGE_FOLDER } from '../../supabase/local/folders.ts';
import { listFunctions } from '../../supabase/local/functions.ts';
import { filesAt } from '../support/cached-folder.ts';
import { BIN, spawnNode } from '../support/command.ts';

test('cli/bin.js can load every part of the command, and every function', async () => {
  const modules = filesAt('cli')
    .filter((file) => file.endsWith('.ts'))
    .map((file) => join(PACKAGE_FOLDER, file));
  const handlers = listFunctions().map((name) => join(FUNCTIONS_FOLDER, name, 'handler.ts'));
  const script = [BIN, ...modules, ...handlers]
    .map((file) => `await import(${JSON.stringify(pathToFileURL(file))});`)
    .join('\n');
  // With no address to read, `check-url` returns at once and leaves the loader in place.
  const child = spawnNode([
    '--no-opt',
    '--input-type=module',
    '-e',
    `${script} console.log('Loaded.');`,
    'check-url',
  ]);
  expect(await child.exited).toEqual({ code: 0, stdout: 'Loaded.\n', stderr: '' });
});
