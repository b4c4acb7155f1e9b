import { PICTURE_FOLDER } from '#domain/pictures.ts';
import { damaged } from '#formats/backup/parse-backup.ts';
import type { Backup } from '#formats/backup/types.ts';
import { toBase64 } from '#lib/base64.ts';
import { batches, type OnProgress } from '#lib/batches.ts';
import type { AdminAccess } from '../admin/client.ts';
import { ApiError, noReply, unwrap } from '../api-error.ts';

const AT_ONCE = 4;
/** Hosted Storage answers 400 for a file that it lacks. */
const MISSING = new Set([400, 404]);

export interface BackupAccess extends AdminAccess {
  download: (path: string) => Promise<Response>;
}

async function forEachName(
  names: string[],
  step: string,
  onProgress: OnProgress | undefined,
  work: (name: string) => Promise<void>,
) {
  let done = 0;
  for (const batch of batches(names, AT_ONCE)) {
    await Promise.all(batch.map(work));
    done += batch.length;
    onProgress?.({ step, done, total: names.length });
  }
}

export async function readPictures({ rest, download }: BackupAccess, onProgress?: OnProgress) {
  const names = await unwrap<string[]>(rest.rpc('admin_list_pictures'));
  const found = new Map<string, string>();
  await forEachName(names, 'Reading pictures', onProgress, async (name) => {
    const response = await download(PICTURE_FOLDER + name).catch((error: Error) => {
      throw noReply(error.name);
    });
    if (response.ok) found.set(name, await toBase64(response));
    else if (!MISSING.has(response.status))
      throw new ApiError(response.status, 'storage_failed', `Storage did not give the picture ${name}.`);
  });
  return Object.fromEntries([...found].toSorted(([a], [b]) => a.localeCompare(b)));
}

/** The server checks each as it does an upload, so a backup cannot bring in any other kind of file. */
export function restorePictures(
  { invoke }: BackupAccess,
  { pictures = {} }: Backup,
  onProgress?: OnProgress,
) {
  return forEachName(Object.keys(pictures), 'Restoring pictures', onProgress, async (name) => {
    await invoke('upload-picture', { data: pictures[name], restoreAs: name }).catch((error: unknown) => {
      const isRefused = error instanceof ApiError && [413, 422].includes(error.status);
      throw isRefused ? damaged(`the picture ${name} is not what was uploaded`) : error;
    });
  });
}
