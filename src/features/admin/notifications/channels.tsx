import { useQuery } from '@tanstack/react-query';
import { Caution } from '#components/admin/notice.tsx';
import { AdminPanel, AdminSection } from '#components/admin/section.tsx';
import { StatusBadge } from '#components/admin/status-badge.tsx';
import { Loaded } from '#components/loaded.tsx';
import { notificationSettingsQuery } from '#data/notifications/settings.ts';
import type { NotificationSettings } from '#domain/notifications.ts';
import { MailForm } from './mail-form.tsx';
import { WebhookForm } from './webhook-form.tsx';

const SetUp = ({ is }: { is: boolean }) => (
  <StatusBadge tone={is ? 'accent' : 'neutral'}>{is ? 'Configured' : 'Not configured'}</StatusBadge>
);

function Forms({ settings: { isOffline, mail, webhook } }: { settings: NotificationSettings }) {
  return (
    <>
      {isOffline && (
        <Caution>
          This server is in offline mode, so nothing is sent. You can still save settings, and what is due
          waits in the outbox for up to a week.
        </Caution>
      )}
      <div className="grid gap-3 lg:grid-cols-2">
        <AdminPanel
          title="Mail"
          description="For you, and for makers’ outcomes and claim links."
          actions={<SetUp is={mail.server !== null} />}
        >
          <MailForm mail={mail} />
        </AdminPanel>
        <AdminPanel
          title="Webhook"
          description="To Slack, Discord or a program of yours."
          actions={<SetUp is={webhook.target !== null} />}
        >
          <WebhookForm webhook={webhook} />
        </AdminPanel>
      </div>
    </>
  );
}

export function Channels() {
  const query = useQuery(notificationSettingsQuery);
  return (
    <AdminSection
      title="Notifications"
      description="Hear of what arrives, and of a tool that turns unsafe or is taken over."
    >
      <Loaded query={query} subject="the settings" skeleton="h-96">
        {(settings) => <Forms settings={settings} />}
      </Loaded>
    </AdminSection>
  );
}
