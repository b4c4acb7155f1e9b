import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_FOLDER } from '../../supabase/local/folders.ts';

/** The project's own files at or under `path`, which like them is relative to its root. */
export function filesAt(path) {
  if (statSync(join(PACKAGE_FOLDER, path)).isFile()) return [path];
  return readdirSync(join(PACKAGE_FOLDER, path))
    .filter((name) => name !== 'node_modules')
    .toSorted()
    .flatMap((name) => filesAt(`${path}/${name}`));
}

function hashFiles(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(PACKAGE_FOLDER, file)));
  return hash.digest('hex').slice(0, 12);
}

/** Gives folders in `cache`, each of which `fill` makes once per version of the `sources`. */
export const folderCache = (cache, sources) => async (name, fill) => {
  const root = join(PACKAGE_FOLDER, cache);
  const version = hashFiles(sources.flatMap(filesAt));
  const folder = join(root, `${version}-${name}`);
  if (existsSync(folder)) return folder;

  mkdirSync(root, { recursive: true });
  for (const old of readdirSync(root).filter((each) => !each.startsWith(version))) {
    rmSync(join(root, old), { recursive: true, force: true });
  }
  const draft = mkdtempSync(`${folder}-`);
  await fill(draft);
  try {
    renameSync(draft, folder);
  } catch {
    // Another worker finished first.
    rmSync(draft, { recursive: true });
  }
  return folder;
};

/** For databases, which follow the SQL and what applies it. */
export const cached = folderCache('.cache/test-databases', [
  'supabase/migrations',
  'supabase/local/bootstrap.sql',
  'supabase/local/demo.sql',
  'supabase/seed.sql',
  'tests/support/postgres',
  'tests/support/template.ts',
  'package-lock.json',
]);
