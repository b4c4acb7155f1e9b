import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_FOLDER } from '../../supabase/local/folders.ts';

const CACHE = join(PACKAGE_FOLDER, '.cache/test-databases');

const filesIn = (folder) =>
  readdirSync(join(PACKAGE_FOLDER, folder))
    .toSorted()
    .map((name) => `${folder}/${name}`);

function hashSources() {
  const hash = createHash('sha256');
  const files = [
    ...filesIn('supabase/migrations'),
    'supabase/local/bootstrap.sql',
    'supabase/local/demo.sql',
    'supabase/seed.sql',
    ...filesIn('tests/support/postgres'),
    'tests/support/template.ts',
    'package-lock.json',
  ];
  for (const file of files) hash.update(file).update(readFileSync(join(PACKAGE_FOLDER, file)));
  return hash.digest('hex').slice(0, 12);
}

/** A folder that `fill` makes once per version of the SQL and of what applies it. */
export async function cached(name, fill) {
  const version = hashSources();
  const folder = join(CACHE, `${version}-${name}`);
  if (existsSync(folder)) return folder;

  mkdirSync(CACHE, { recursive: true });
  for (const old of readdirSync(CACHE).filter((each) => !each.startsWith(version))) {
    rmSync(join(CACHE, old), { recursive: true, force: true });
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
}
