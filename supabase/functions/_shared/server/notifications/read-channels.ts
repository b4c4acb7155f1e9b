import {
  type Choices,
  type MailServer,
  mailServerIn,
  type NotificationSettings,
  type ShownServer,
  type ShownTarget,
} from '../../domain/notifications.ts';
import type { Dependencies } from '../dependencies.ts';
import { siteAddress } from '../read-site-settings.ts';
import { unseal } from './seal.ts';

type Row<Destination> = Choices & {
  recipient: string | null;
  destination: Destination | null;
  sealedSecret: string | null;
};

interface Rows {
  mail: Row<ShownServer>;
  webhook: Row<ShownTarget>;
  ownerEmail: string | null;
}

/** The settings, with the secrets that go with them. Only `settings` may leave the server. */
export interface Channels {
  settings: NotificationSettings;
  mailServer?: MailServer;
  webhookUrl?: string;
}

const unreadable = (what: string) =>
  `The project's secret key has changed, so ${what} must be entered again.`;
const NO_ADDRESS =
  "The site's address is not known, so a mail's links would not work. Set TOOLATLAS_SITE_URL; on Supabase it is a function secret.";
const choicesOf = ({ pace, digestHour, mutedKinds }: Choices) => ({ pace, digestHour, mutedKinds });
const shown = ({ host, port, user, from }: MailServer) => ({ host, port, user, from });

/** A server saved in the admin area wins whole, so the environment's password goes to no other host. */
export async function readChannels({ env, api, rpc }: Dependencies): Promise<Channels> {
  const { mail, webhook, ownerEmail } = await rpc<Rows>('get_channels');
  const password = mail.sealedSecret ? await unseal(mail.sealedSecret, api.secretKey) : '';
  const webhookUrl = webhook.sealedSecret ? await unseal(webhook.sealedSecret, api.secretKey) : undefined;

  function findServer(): ReturnType<typeof mailServerIn> {
    if (!mail.destination) return mailServerIn(env);
    if (password === undefined) return { fault: unreadable('the password') };
    return { server: { ...mail.destination, password } };
  }
  const found = findServer();
  const { server, fault } =
    found.server && !siteAddress(env) ? { server: undefined, fault: NO_ADDRESS } : found;

  return {
    mailServer: server,
    webhookUrl,
    settings: {
      isOffline: env.TOOLATLAS_OFFLINE === '1',
      mail: {
        ...choicesOf(mail),
        recipient: mail.recipient,
        ownerEmail,
        server: mail.destination ?? (server ? shown(server) : null),
        isFromEnvironment: !mail.destination && Boolean(server ?? fault),
        fault,
      },
      webhook: {
        ...choicesOf(webhook),
        target: webhook.destination,
        fault: webhook.destination && !webhookUrl ? unreadable('the address') : undefined,
      },
    },
  };
}
