import type { Channel } from '../../domain/notifications.ts';
import type { Dependencies } from '../dependencies.ts';
import { readSiteSettings } from '../read-site-settings.ts';
import { DeliveryError } from './delivery-error.ts';
import { MAIL_TEMPLATES } from './mail-templates.ts';
import { reportOf, testReport } from './owner-report.ts';
import { postWebhook } from './post-webhook.ts';
import type { Channels } from './read-channels.ts';
import { sendMail } from './smtp.ts';
import { webhookBody } from './webhook-bodies.ts';

export interface Outgoing {
  id: string;
  /** Null is the owner. */
  recipient: string | null;
  kind: string;
  data: unknown;
}

export function isSetUp(channel: Channel, { settings: { mail, webhook } }: Channels) {
  return Boolean(channel === 'mail' ? (mail.server ?? mail.fault) : webhook.target);
}

/** Why nothing can even be tried. */
export function obstacleTo(channel: Channel, channels: Channels) {
  if (!isSetUp(channel, channels)) return `No ${channel === 'mail' ? 'mail server' : 'webhook'} is set up.`;
  const { settings } = channels;
  return settings.isOffline ? 'This server is in offline mode, so nothing is sent.' : settings[channel].fault;
}

function written<Words>(write: () => Words | undefined) {
  try {
    const words = write();
    if (words) return words;
  } catch (error) {
    console.error(error);
  }
  throw new DeliveryError('never', 'Its text could not be written.');
}

/** Sends one thing on a channel that has no obstacle. A failure to deliver is a `DeliveryError`. */
export async function deliver(
  channel: Channel,
  { id, recipient, kind, data }: Outgoing,
  { settings, mailServer, webhookUrl }: Channels,
  dependencies: Dependencies,
) {
  const site = await readSiteSettings(dependencies);
  const to = recipient ?? settings.mail.recipient ?? settings.mail.ownerEmail;
  const format = settings.webhook.target?.format;

  if (channel === 'mail' && mailServer && to) {
    const words = written(() => MAIL_TEMPLATES[kind]?.(data, site));
    return sendMail(mailServer, { ...words, id, to, senderName: site.name });
  }
  if (channel === 'webhook' && webhookUrl && format) {
    const report = written(() => (kind === 'test' ? testReport(site) : reportOf(data, site)));
    return postWebhook(webhookUrl, webhookBody(format, id, report, site), dependencies.network);
  }
  throw new DeliveryError('later', 'There is no address to send it to.');
}
