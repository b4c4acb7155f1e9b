import { site } from '#config/site.ts';
import { ADMIN_REQUEST_TIMEOUT_MS } from '../admin/access-token.ts';
import { adminAccess } from '../admin/client.ts';
import type { BackupAccess } from './backup-pictures.ts';

export const browserAccess: BackupAccess = {
  ...adminAccess,
  download: (path) =>
    fetch(site.supabaseUrl + path, { signal: AbortSignal.timeout(ADMIN_REQUEST_TIMEOUT_MS) }),
};
