import './node-globals.ts';
import type { Socket } from 'node:net';
import MailComposer from 'nodemailer/lib/mail-composer';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import type { MailServer } from '../../domain/notifications.ts';
import { withDeadline } from '../net/deadline.ts';
import type { MailWords } from './mail-template.ts';
import { openTls } from './open-tls.ts';
import { fromSmtpError } from './smtp-failure.ts';

/** For a whole exchange. */
const SMTP_TIMEOUT_MS = 12_000;

interface Mail extends MailWords {
  /** The same at each try, so that a mailbox can drop a second copy. */
  id: string;
  to: string;
  senderName: string;
}

type Done = (error?: Error | null) => void;

const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
const domainOf = ({ from }: MailServer) =>
  URL.parse(`https://${from.split('@')[1]}`)?.hostname ?? 'localhost';

/** Connects, signs in, and then takes one more step if it is given one. */
async function talk(server: MailServer, lastStep?: (smtp: SMTPConnection, done: Done) => void) {
  try {
    await withDeadline(SMTP_TIMEOUT_MS, async (signal) => {
      const connection = (await openTls(server, signal)) as Socket;
      const smtp = new SMTPConnection({ connection, secure: true, secured: true, name: domainOf(server) });
      signal.addEventListener('abort', () => smtp.close(), { once: true });
      const step = (take: (done: Done) => void) =>
        new Promise<void>((resolve, reject) => {
          smtp.on('error', reject).on('end', () => reject(new Error('The server hung up.')));
          take((error) => (error ? reject(error) : resolve()));
        });

      await step((done) => smtp.connect(done));
      if (server.user) await step((done) => smtp.login({ user: server.user, pass: server.password }, done));
      if (lastStep) await step((done) => lastStep(smtp, done));
      smtp.quit();
    });
  } catch (error) {
    throw fromSmtpError(error);
  }
}

/** Signs in and sends nothing. Throws a `DeliveryError`. */
export const tryMailServer = (server: MailServer) => talk(server);

/** Throws a `DeliveryError` unless the server has accepted the mail. */
export async function sendMail(server: MailServer, { id, to, senderName, subject, text }: Mail) {
  const message = new MailComposer({
    from: { name: oneLine(senderName), address: server.from },
    to: { name: '', address: to },
    subject: oneLine(subject),
    text,
    messageId: `<${id}@${domainOf(server)}>`,
    headers: { 'Auto-Submitted': 'auto-generated' },
  }).compile();
  const content = await message.build();
  await talk(server, (smtp, done) => smtp.send(message.getEnvelope(), content, done));
}
