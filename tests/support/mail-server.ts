import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export const MAIL_ACCOUNT = { user: 'postmaster@law.example', password: 'a mail passphrase' };

const refusal = (responseCode, message) => Object.assign(new Error(message), { responseCode });

/**
 * A real SMTP server on loopback, with TLS from the first byte. It accepts all mail but that for these names:
 * `gone` (550), `busy` (451), `spam` (554 to the text), `drop` (it hangs up) and `slow` (it never answers).
 */
export async function startMailServer(certificate) {
  const mails = [];
  const sockets = new Set();
  const server = new SMTPServer({
    ...certificate,
    secure: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password }, _session, done) {
      const isKnown = username === MAIL_ACCOUNT.user && password === MAIL_ACCOUNT.password;
      done(isKnown ? null : refusal(535, `${password} is wrong`), { user: username });
    },
    onRcptTo({ address }, session, done) {
      const [name] = address.split('@');
      if (name === 'drop') [...sockets].find(({ remotePort }) => remotePort === session.remotePort).destroy();
      else if (name !== 'slow')
        done({ gone: refusal(550, 'No such user'), busy: refusal(451, 'Try later') }[name]);
    },
    async onData(stream, { envelope, hostNameAppearsAs }, done) {
      const raw = await buffer(stream);
      const recipients = envelope.rcptTo.map(({ address }) => address);
      if (recipients[0].startsWith('spam@')) return done(refusal(554, 'Looks like spam'));
      mails.push({
        ...(await PostalMime.parse(raw)),
        raw: raw.toString(),
        recipients,
        greeting: hostNameAppearsAs,
      });
      done();
    },
  });
  // A client that refuses the certificate is an error to the server.
  server.on('error', () => {});
  server.server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    mails,
    port: server.server.address().port,
    close: () => new Promise((closed) => server.close(closed)),
  };
}
