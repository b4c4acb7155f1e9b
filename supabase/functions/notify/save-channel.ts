import type { ChannelChange } from '../_shared/domain/notifications.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { HttpError } from '../_shared/server/http.ts';
import { type Channels, readChannels } from '../_shared/server/notifications/read-channels.ts';
import { seal } from '../_shared/server/notifications/seal.ts';

type Change<Name> = Extract<ChannelChange, { channel: Name }>;

interface Parts {
  recipient?: string | null;
  destination?: object;
  secret?: string;
}

function mailParts({ recipient, server }: Change<'mail'>, { settings, mailServer }: Channels): Parts {
  if (!server) return { recipient };
  const { password, ...destination } = server;
  if (!server.user) return { recipient, destination };

  // Otherwise a session could have the password sent to a server of its own choosing.
  const saved = settings.mail.isFromEnvironment ? undefined : mailServer;
  const isSameAccount =
    saved?.host === server.host && saved.port === server.port && saved.user === server.user;
  const secret = password || (isSameAccount ? saved.password : '');
  if (!secret)
    throw new HttpError(422, 'password_needed', 'Enter the password for this server and user name.');
  return { recipient, destination, secret };
}

function webhookParts({ target }: Change<'webhook'>, { webhookUrl }: Channels): Parts {
  if (!target) return {};
  const url = target.url ?? webhookUrl;
  if (!url) throw new HttpError(422, 'invalid_input', "Enter the webhook's address.");
  // The last two labels only: some services put the secret in a subdomain.
  const host = new URL(url).hostname.split('.').slice(-2).join('.');
  return { destination: { host, format: target.format }, secret: url };
}

export async function saveChannel(change: ChannelChange, dependencies: Dependencies) {
  const channels = await readChannels(dependencies);
  const { recipient, destination, secret } =
    change.channel === 'mail' ? mailParts(change, channels) : webhookParts(change, channels);
  await dependencies.rpc('save_channel', {
    p_name: change.channel,
    p_pace: change.pace,
    p_digest_hour: change.digestHour,
    p_muted_kinds: change.mutedKinds,
    p_recipient: recipient,
    p_destination: destination,
    p_sealed_secret: secret && (await seal(secret, dependencies.api.secretKey)),
  });
}
