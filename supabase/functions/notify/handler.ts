import * as v from 'valibot';
import { type Channel, CHANNELS, MailChange, WebhookChange } from '../_shared/domain/notifications.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { HttpError, postHandler, readJson } from '../_shared/server/http.ts';
import { deliver, obstacleTo } from '../_shared/server/notifications/deliver.ts';
import { DeliveryError } from '../_shared/server/notifications/delivery-error.ts';
import { readChannels } from '../_shared/server/notifications/read-channels.ts';
import { sendOutbox } from '../_shared/server/notifications/send-outbox.ts';
import { tryMailServer } from '../_shared/server/notifications/smtp.ts';
import { requireAdmin } from '../_shared/server/require-admin.ts';
import { saveChannel } from './save-channel.ts';

const Body = v.variant('action', [
  v.object({ action: v.picklist(['read', 'check', 'send']) }),
  v.object({ action: v.literal('save'), change: v.variant('channel', [MailChange, WebhookChange]) }),
  v.object({ action: v.literal('test'), channel: v.picklist(CHANNELS) }),
]);

function reasonOf(error: unknown) {
  if (error instanceof DeliveryError) return error.message;
  throw error;
}

/** Past the outbox, so that the owner learns the outcome and a failed test is not retried. */
async function sendTest(channel: Channel, dependencies: Dependencies) {
  const channels = await readChannels(dependencies);
  const test = { id: crypto.randomUUID(), recipient: null, kind: 'test', data: {} };
  const reason =
    obstacleTo(channel, channels) ??
    (await deliver(channel, test, channels, dependencies).then(() => undefined, reasonOf));
  if (reason) throw new HttpError(422, 'not_sent', reason);
}

/** The settings, with the mail server's fault if it does not take the sign-in. It sends nothing. */
async function check(dependencies: Dependencies) {
  const { settings, mailServer } = await readChannels(dependencies);
  if (!mailServer || settings.isOffline) return settings;
  const fault = await tryMailServer(mailServer).then(() => undefined, reasonOf);
  return { ...settings, mail: { ...settings.mail, fault } };
}

export function createHandler(dependencies: Dependencies) {
  return postHandler(async (request) => {
    await requireAdmin(request, dependencies);
    const body = await readJson(request, Body);
    if (body.action === 'send') return { sent: await sendOutbox(dependencies) };
    if (body.action === 'check') return check(dependencies);
    if (body.action === 'save') await saveChannel(body.change, dependencies);
    if (body.action === 'test') await sendTest(body.channel, dependencies);
    return (await readChannels(dependencies)).settings;
  });
}
