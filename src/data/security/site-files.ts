import { queryOptions } from '@tanstack/react-query';
import type { ScanStep, SiteFiles, BaselineFile } from '#domain/site-files.ts';
import { plural } from '#lib/format.ts';
import { adminQuery } from '../admin/admin-query.ts';
import { adminFunction, adminRpc } from '../admin/client.ts';
import { adminKey } from '../admin/keys.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';

/** While the Security tab is open. The list is read more often, for what another browser or the command found. */
export const FILE_SCAN = { intervalMs: 2 * 60_000, listIntervalMs: 45_000 };

export const siteFilesQuery = queryOptions({
  ...adminQuery<SiteFiles>('admin_site_files'),
  refetchInterval: FILE_SCAN.listIntervalMs,
});

/** Scans for as long as it is on screen. */
export const fileScanQuery = queryOptions({
  queryKey: adminKey('file-scan'),
  async queryFn({ signal, client }) {
    const total = { checked: 0, unreadable: [] as string[] };
    for (let after: string | null = ''; after !== null;) {
      const step: ScanStep = await adminFunction('scan-site-files', { after }, { signal });
      total.checked += step.checked;
      total.unreadable.push(...step.unreadable);
      after = step.next;
    }
    await client.invalidateQueries({ queryKey: siteFilesQuery.queryKey });
    return total;
  },
  // Every change by the admin refetches all admin queries and waits for them. This one must not be among them.
  staleTime: 'static',
  gcTime: 0,
  retry: false,
  refetchInterval: FILE_SCAN.intervalMs,
});

export const useAcceptChanges = () =>
  useAdminMutation({
    mutationFn: (p_ids: number[]) => adminRpc<number>('admin_accept_site_changes', { p_ids }),
    success: (count, ids) => ({
      title: count > 0 ? 'Baseline updated' : 'Nothing was accepted',
      description:
        count === ids.length
          ? `${plural(count, 'change')} accepted.`
          : `${plural(ids.length - count, 'file')} had changed again or been reviewed. Look at the list again.`,
    }),
    failure: 'Error updating baseline',
  });

export const useToggleMonitoring = () =>
  useAdminMutation({
    mutationFn: ({ id, is_monitored }: BaselineFile) =>
      adminRpc('admin_monitor_site_file', { p_id: id, p_is_monitored: !is_monitored }),
    success: (_, file) => ({
      title: file.is_monitored ? 'Removed from baseline' : 'Monitored again',
      description: file.file_path,
    }),
    failure: 'Error updating baseline',
  });
