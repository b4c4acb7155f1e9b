// Most tests run a bundle of the command, and esbuild accepts some imports that Node does not.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { FUNCTIONS_FOLDER, PACKAGE_FOLDER } from '../../supabase/local/folders.ts';
import { listFunctions } from '../../supabase/local/functions.ts';
import { BIN, spawnNode } from '../support/command.ts';

const CLI = join(PACKAGE_FOLDER, 'cli');

const modulesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : modulesIn(path);
    return path.endsWith('.ts') ? [path] : [];
  });

test('cli/bin.js can load every part of the command, and every function', async () => {
  const handlers = listFunctions().map((name) => join(FUNCTIONS_FOLDER, name, 'handler.ts'));
  const script = [BIN, ...modulesIn(CLI), ...handlers]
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
