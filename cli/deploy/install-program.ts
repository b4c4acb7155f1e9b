import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UserError } from '#domain/user-error.ts';

function versionIn(lockFile: string, name: string) {
  if (!existsSync(lockFile)) return undefined;
  const { packages } = JSON.parse(readFileSync(lockFile, 'utf8')) as {
    packages: Record<string, { version: string }>;
  };
  return packages[`node_modules/${name}`]?.version;
}

/** Installs the package that `folder` pins and is named for, if need be, and returns where it is. */
export function installProgram(folder: string, { isOffline = false } = {}) {
  const name = basename(folder);
  const [wanted, installed] = ['package-lock.json', 'node_modules/.package-lock.json'].map((file) =>
    versionIn(join(folder, file), name),
  );
  // npm writes the second file last, so an interrupted install has none.
  if (wanted !== installed) {
    if (isOffline) throw new UserError(`TOOLATLAS_OFFLINE=1 is set, so ${name} cannot be installed.`);
    console.error(`Installing the ${name} command...`);
    const { status, stderr } = spawnSync('npm ci --ignore-scripts --no-audit --no-fund', {
      cwd: folder,
      shell: true,
      encoding: 'utf8',
    });
    if (status !== 0) throw new UserError(`Could not install ${name}.\n${stderr}`);
  }
  return join(folder, 'node_modules', name);
}
