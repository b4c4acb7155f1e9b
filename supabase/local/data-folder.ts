import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { UserError } from '#domain/user-error.ts';
import type { Api } from '../functions/_shared/server/dependencies.ts';
import { lockFolder } from './folder-lock.ts';
import { diskFull, isNearlyFull } from './storage-faults.ts';

export interface Keys {
  publishableKey: string;
  secretKey: string;
  jwtSecret: string;
}

/** The content of `local.json`: how scripts reach the running backend. */
export type LocalAccess = Omit<Api, 'fetch'>;

const randomText = () => randomBytes(24).toString('base64url');

export function createKeys(): Keys {
  return {
    publishableKey: `sb_publishable_${randomText()}`,
    secretKey: `sb_secret_${randomText()}`,
    jwtSecret: randomText() + randomText(),
  };
}

function writeSecretFile(path: string, content: object) {
  writeFileSync(`${path}.new`, `${JSON.stringify(content, null, 2)}\n`, { mode: 0o600 });
  renameSync(`${path}.new`, path);
}

const KeysFile = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ publishableKey: v.string(), secretKey: v.string(), jwtSecret: v.string() }),
);

function readKeys(file: string): Keys {
  if (!existsSync(file)) writeSecretFile(file, createKeys());
  const keys = v.safeParse(KeysFile, readFileSync(file, 'utf8'));
  if (keys.success) return keys.output;
  throw new UserError(
    `${file} is damaged. Delete it and start again: your data stays, scripts need the new keys, and everyone signs in again.`,
  );
}

/** Locks the folder, creating it and its keys if need be. */
export async function openDataFolder(folder: string) {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new UserError(`Cannot use ${folder} as the data folder: ${(cause as Error).message}`);
  }
  const unlock = await lockFolder(folder);
  const accessFile = join(folder, 'local.json');

  let keys: Keys;
  try {
    // Scripts take local.json to mean "ready", so one left by a crash must go.
    rmSync(accessFile, { force: true });
    if (isNearlyFull(folder)) throw diskFull(folder);
    keys = readKeys(join(folder, 'keys.json'));
  } catch (error) {
    await unlock();
    throw error;
  }

  return {
    keys,
    databaseFolder: join(folder, 'db'),
    storageFolder: join(folder, 'storage'),
    announce(url: string) {
      const access: LocalAccess = { url, publishableKey: keys.publishableKey, secretKey: keys.secretKey };
      writeSecretFile(accessFile, access);
    },
    async release() {
      rmSync(accessFile, { force: true });
      await unlock();
    },
  };
}
