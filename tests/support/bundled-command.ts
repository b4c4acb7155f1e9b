// The command as one bundle, which starts in a fifth of the time that cli/bin.js takes to load it file by file.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PACKAGE_FOLDER } from '../../supabase/local/folders.ts';
import { folderCache } from './cached-folder.ts';

const cached = folderCache('.cache/test-command', [
  'build',
  'cli',
  'src',
  'supabase/functions',
  'supabase/local',
  'tests/support/bundled-command.ts',
  'package.json',
  'package-lock.json',
]);

/** A module finds files from its source's place, and imports by name in a form that esbuild can follow. */
const forBundle = (file) =>
  readFileSync(file, 'utf8')
    .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(file)))
    .replaceAll('import.meta.dirname', JSON.stringify(dirname(file)))
    .replace('import(new URL(file, folder).href)', 'import(`./commands/${file.slice(0, -3)}.ts`)')
    .replace(
      'import(pathToFileURL(handlerFile(folder, name)).href)',
      'import(`../functions/${name}/handler.ts`)',
    );

async function bundle(outdir) {
  const { build } = await import('esbuild');
  const setup = ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({ loader: 'ts', contents: forBundle(path) }));
  await build({
    absWorkingDir: PACKAGE_FOLDER,
    entryPoints: ['cli/main.ts'],
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    tsconfigRaw: {},
    // These read files that lie beside their code.
    external: ['@electric-sql/pglite', 'esbuild'],
    // For the CommonJS packages.
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
    plugins: [{ name: 'for-bundle', setup }],
  });
}

let folder;
export const bundledCommand = async () => join(await (folder ??= cached('bundle', bundle)), 'main.js');
