import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '#domain/user-error.ts';
import { createBackend, type BackendOptions } from './backend.ts';
import { batchSettings } from './batch-settings.ts';
import { openDataFolder } from './data-folder.ts';
import { openPglite } from './database.ts';
import { guardStorage } from './guard-storage.ts';
import { hideParametersInErrors } from './hide-parameters.ts';
import { startJobTimer } from './job-timer.ts';
import { damagedFolder, diskFull, isNearlyFull, storageFault } from './storage-faults.ts';
import { startVacuumTimer } from './vacuum-timer.ts';

export interface EmbeddedOptions extends Omit<BackendOptions, 'database' | 'keys'> {
  dataFolder: string;
}

export type Embedded = Awaited<ReturnType<typeof startEmbedded>>;

async function openDatabase(dataFolder: string, databaseFolder: string) {
  const isNew = !existsSync(databaseFolder);
  // PGlite would take the folder for a new one, and write over it.
  if (!isNew && !existsSync(join(databaseFolder, 'PG_VERSION'))) {
    throw damagedFolder(dataFolder, 'db/PG_VERSION is missing');
  }
  try {
    return await openPglite(databaseFolder);
  } catch (error) {
    if (isNearlyFull(dataFolder)) throw diskFull(dataFolder);
    throw isNew ? error : damagedFolder(dataFolder, 'Postgres cannot start from its files');
  }
}

/** The backend on its data folder, with the chores that a hosted project would do for it. */
export async function startEmbedded({ dataFolder, ...options }: EmbeddedOptions) {
  const folder = await openDataFolder(dataFolder);
  const undo: (() => Promise<void> | void)[] = [() => folder.release()];
  async function close() {
    for (let step = undo.pop(); step; step = undo.pop()) await step();
  }

  try {
    const database = await openDatabase(dataFolder, folder.databaseFolder);
    undo.push(database.close);
    batchSettings(database);
    hideParametersInErrors(database);
    guardStorage(database, dataFolder);
    const backend = await createBackend({
      ...options,
      database,
      keys: folder.keys,
      storageFolder: folder.storageFolder,
    });
    if (options.seed === 'demo' && !backend.isDemo) {
      throw new UserError(
        `${dataFolder} holds a real catalogue, and --demo would mix invented figures into it. Set TOOLATLAS_DATA to a new folder.`,
      );
    }

    undo.push(startVacuumTimer(database));
    undo.push(await startJobTimer(backend));

    return { ...backend, announce: () => folder.announce(options.url), close };
  } catch (error) {
    await close();
    throw storageFault(dataFolder, error) ?? error;
  }
}
