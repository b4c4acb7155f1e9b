import { queryOptions } from '@tanstack/react-query';
import type { Channel, ChannelChange, NotificationSettings } from '#domain/notifications.ts';
import { adminFunction } from '../admin/client.ts';
import { adminKey } from '../admin/keys.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';

export const notificationSettingsQuery = queryOptions({
  queryKey: adminKey('notification-settings'),
  queryFn: ({ signal }) => adminFunction<NotificationSettings>('notify', { action: 'read' }, { signal }),
  staleTime: 0,
});

export const useSaveChannel = () =>
  useAdminMutation({
    mutationFn: (change: ChannelChange) =>
      adminFunction<NotificationSettings>('notify', { action: 'save', change }),
    success: (_settings, { channel }) => ({
      title: `${channel === 'mail' ? 'Mail' : 'Webhook'} settings saved`,
    }),
    failure: 'Could not save the settings',
  });

/** Its outcome is shown beside the button, where it stays while the owner mends a field. */
export const useSendTest = () =>
  useAdminMutation({
    mutationFn: (channel: Channel) =>
      adminFunction<NotificationSettings>('notify', { action: 'test', channel }),
  });
