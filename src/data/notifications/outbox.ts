import { queryOptions } from '@tanstack/react-query';
import { adminPageQuery } from '../admin/admin-query.ts';
import { adminFunction, adminRpc } from '../admin/client.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import type { Outbox } from './types.ts';

const OUTBOX_REFRESH_MS = 15_000;

export const outboxQuery = (page: number) =>
  queryOptions({
    ...adminPageQuery<Outbox>('admin_list_outbox', { p_page: page }),
    refetchInterval: OUTBOX_REFRESH_MS,
  });

export const useRetryOutgoing = () =>
  useAdminMutation({
    async mutationFn(id: string) {
      await adminRpc('admin_retry_outgoing', { p_id: id });
      return adminFunction<{ sent: number }>('notify', { action: 'send' });
    },
    success: ({ sent }) =>
      sent > 0 ? undefined : { title: 'Nothing was sent', description: 'The outbox says why.' },
    failure: 'Could not try again',
  });

export const useDiscardOutgoing = () =>
  useAdminMutation({
    mutationFn: (id: string) => adminRpc('admin_discard_outgoing', { p_id: id }),
    success: { title: 'Discarded' },
    failure: 'Could not discard it',
  });
