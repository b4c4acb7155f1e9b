import type { NotificationSettings } from '#domain/notifications.ts';
import { plural } from '#lib/format.ts';
import type { Outbox } from '../notifications/types.ts';
import { failed, ok, skipped, warning } from './outcomes.ts';

const MEND = 'Mend it in the Notifications tab, then press Send test.';

export function checkNotifications({ isOffline, mail, webhook }: NotificationSettings, outbox: Outbox) {
  if (mail.fault) {
    return failed(mail.fault, mail.isFromEnvironment ? 'Check the `TOOLATLAS_SMTP_` settings.' : MEND);
  }
  if (webhook.fault) return failed(webhook.fault, MEND);
  if (!mail.server && !webhook.target) return ok('No mail server or webhook is set up, so nothing is sent.');
  if (isOffline) return skipped('The server is in offline mode, so nothing is sent.');

  if (outbox.retrying + outbox.failed > 0) {
    return warning(
      `${plural(outbox.retrying + outbox.failed, 'notification')} could not be sent.`,
      'The outbox in the Notifications tab says why.',
    );
  }
  const findings = [
    mail.server && `${mail.server.host} took ${mail.server.user ? 'the sign-in' : 'a connection'} over TLS.`,
    webhook.target && 'A webhook is set up; only Send test calls it.',
  ];
  return ok(findings.filter(Boolean).join(' '));
}
