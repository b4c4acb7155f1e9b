import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { bundleFunctions } from '../../build/bundle-functions.ts';
import { makeAuthority } from '../../scripts/certificates.ts';
import { projectEnv, serveFunction } from '../../scripts/deno.ts';
import { OWNER } from '../support/admin.ts';
import { MAIL_ACCOUNT, startMailServer } from '../support/mail-server.ts';
import { reply, silence } from '../support/stand-in-network.ts';
import {
  authority,
  folder,
  makeDue,
  notify,
  outbox,
  queue,
  saveMail,
  saveWebhook,
  send,
  site,
  SITE_ENV,
  smtp,
  SMTP_HOST,
  tell,
  useNotifyingSite,
  web,
} from './site.ts';

useNotifyingSite();
beforeAll(() => bundleFunctions(folder, ['notify']));

/** The bundled function under the pinned Deno, where every connection leads to `port`. */
async function underDeno(port = smtp.port, prelude) {
  const { keys } = site.backend;
  const { url, stop } = await serveFunction('notify', {
    cwd: folder,
    env: {
      ...SITE_ENV,
      ...projectEnv(site.url, keys),
      DENO_CERT: authority.file,
      DENO_DIR: join(folder, 'cache'),
    },
    hosts: [SMTP_HOST],
    webPort: port,
    prelude,
  });
  onTestFinished(stop);
  const headers = { apikey: keys.secretKey };
  return async (body) => (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json();
}

async function startPlainServer(onConnection) {
  const server = createServer((socket) => onConnection(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: server.address().port, close: () => void server.close() };
}

const TEST = { action: 'test', channel: 'mail' };
const states = async () =>
  Object.fromEntries(
    (await outbox()).map(({ recipient, state, error }) => [recipient.split('@')[0], [state, error]]),
  );

describe.each([
  ['Node', () => notify],
  ['Deno', underDeno],
])('mail under %s', (_runtime, start) => {
  it("keeps a visitor's words out of the headers, and names only the owner's site", async () => {
    await saveMail();
    const call = await start();
    await tell('Zoë\r\nBcc: victim@else.example', 'message', '\r\n.\r\nMAIL FROM:<a@b>\u202e <b>法律</b> 🎉');
    expect(await call({ action: 'send' })).toEqual({ sent: 1 });

    const [mail] = smtp.mails;
    expect(mail).toMatchObject({
      recipients: [OWNER.email],
      from: { name: 'Counsel Kit', address: 'news@law.example' },
      subject: 'New on Counsel Kit: 1 message',
      messageId: expect.stringMatching(/@law\.example>$/),
      greeting: 'law.example',
    });
    expect(mail.html).toBeUndefined();
    expect(mail.text).toContain(
      'Message: Zoë Bcc: victim@else.example\n> . MAIL FROM:<a@b> <b>法律</b> 🎉\nhttps://law.example/admin\n',
    );
    expect(mail.raw).not.toMatch(/toolatlas|nodemailer|^bcc/im);
  });

  it('sends the others when one is refused, and keeps what may yet go', async () => {
    await saveMail();
    const call = await start();
    for (const name of ['gone', 'busy', 'spam', 'ada', 'drop', 'bo']) await queue(`${name}@maker.example`);
    expect(await call({ action: 'send' })).toEqual({ sent: 1 });
    expect(await call({ action: 'send' })).toEqual({ sent: 1 });
    expect(await states()).toEqual({
      gone: ['failed', 'The mail server said: 550 No such user'],
      busy: ['waiting', 'The mail server said: 451 Try later'],
      spam: ['failed', 'The mail server said: 554 Looks like spam'],
      ada: ['sent', null],
      drop: ['waiting', 'The connection to the mail server failed.'],
      bo: ['sent', null],
    });
  });

  it('loses nothing to a wrong password, and does not repeat what the server says of it', async () => {
    await saveMail({ server: { password: 'not this one' } });
    const call = await start();
    await queue('ada@maker.example');
    await call({ action: 'send' });
    const refusal = 'The mail server refused the user name or password.';
    expect(await states()).toEqual({ ada: ['waiting', refusal] });
    expect((await call({ action: 'check' })).mail.fault).toBe(refusal);

    await saveMail({ server: MAIL_ACCOUNT });
    expect((await call({ action: 'check' })).mail.fault).toBeUndefined();
    expect(smtp.mails).toEqual([]);
    expect(await call({ action: 'send' })).toEqual({ sent: 1 });
  });

  it.each([
    ['certificate belongs to another name', () => startMailServer(authority.issue(['else.example']))],
    ['certificate has expired', () => startMailServer(authority.issue([SMTP_HOST], { isExpired: true }))],
    [
      'certificate is not trusted',
      () => startMailServer(makeAuthority(folder, 'stranger').issue([SMTP_HOST])),
    ],
    ['does not speak TLS', () => startPlainServer((socket) => socket.resume().write('220 Hello there\r\n'))],
    ['connection to the mail server failed', () => startPlainServer((socket) => socket.resetAndDestroy())],
  ])('says "%s"', async (reason, startServer) => {
    const server = await startServer();
    onTestFinished(server.close);
    await saveMail({ server: { port: server.port } });
    const call = await start(server.port);
    expect(await call(TEST)).toMatchObject({ code: 'not_sent', message: expect.stringContaining(reason) });
  });
});

const HOOK = 'https://hooks.chat.example/services/a-secret-path';

it('gives up on a mail server or a webhook that hangs, and meanwhile holds up nothing', async () => {
  web.site('hooks.chat.example', silence());
  await saveMail({ recipient: 'slow@law.example' });
  await saveWebhook({ url: HOOK, format: 'json' });
  await tell('First');
  // The deadlines are not sat out: Deno's is cut short, and Node's are called below.
  const inDeno = await underDeno(
    smtp.port,
    'const wait = setTimeout; globalThis.setTimeout = (run, ms) => wait(run, ms === 12_000 ? 1000 : ms);',
  );
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  const hanging = Promise.all([send(), inDeno(TEST)]);
  await expect.poll(async () => (await outbox()).map(({ state }) => state)).toEqual(['sending', 'sending']);

  await tell('Second');
  await queue('ada@maker.example');
  expect(await send()).toBe(1);

  await expect.poll(() => web.requests).toHaveLength(1);
  for (const [expire, ms] of timers.mock.calls) if (ms === 12_000 || ms === 8000) expire();
  const late = 'The mail server did not answer in time.';
  expect(await hanging).toMatchObject([0, { message: late }]);
  expect(
    (await outbox()).flatMap(({ state, error }) => (state === 'waiting' ? error : [])).toSorted(),
  ).toEqual([late, 'The webhook could not be reached. No answer came in time.']);
}, 60_000);

it('sends each thing once, however many runs overlap', async () => {
  await saveMail();
  const makers = Array.from({ length: 12 }, (_, index) => `maker${index}@maker.example`);
  for (const maker of makers) await queue(maker);
  await tell('One');
  await Promise.all([send(), send(), send(), send()]);
  expect(smtp.mails.flatMap(({ recipients }) => recipients).toSorted()).toEqual(
    [...makers, OWNER.email].toSorted(),
  );
  expect(await site.sql("select from private.outbox where data <> '{}'")).toEqual([]);
});

it('waits longer after each failure, takes over from a crashed run, and lets the owner revive what has failed', async () => {
  await saveMail();
  await queue('busy@maker.example');
  const waits = [];
  for (let tries = 0; tries < 4; tries++) {
    await makeDue();
    await send();
    await send();
    waits.push(Math.round((Date.parse((await outbox())[0].due_at) - Date.now()) / 60_000));
  }
  expect(waits).toEqual([1, 2, 4, 8]);

  await site.sql(
    "update private.outbox set recipient = 'ada@maker.example', due_at = now(), expires_at = now()",
  );
  expect(await send()).toBe(0);
  const [{ id, state }] = await outbox();
  expect(state).toBe('failed');
  await site.service.rpc('admin_retry_outgoing', { p_id: id });

  await site.service.rpc('take_outgoing', { p_channel: 'mail' });
  expect(await send()).toBe(0);
  expect((await site.service.rpc('admin_discard_outgoing', { p_id: id })).error.code).toBe('PT409');
  await site.sql('update private.outbox set taken_until = now()');
  expect(await send()).toBe(1);
});

describe('a webhook', () => {
  it('is posted the report, under no name but the site’s', async () => {
    web.site('hooks.chat.example', reply(204));
    await saveWebhook({ url: HOOK, format: 'json' });
    await tell('Quill', 'submission', 'Writes.');
    expect(await send()).toBe(1);
    const [{ url, method, headers, body }] = web.requests;
    expect([method, url]).toEqual(['POST', HOOK]);
    expect(JSON.parse(body)).toMatchObject({
      event: 'notices',
      site: { name: 'Counsel Kit', url: 'https://law.example' },
      counts: { submission: 1 },
      items: [{ kind: 'submission', summary: 'Quill', detail: 'Writes.' }],
    });
    expect(JSON.stringify(headers) + body).not.toMatch(/toolatlas/i);
  });

  it.each([
    [500, 'waiting'],
    [429, 'waiting'],
    [404, 'waiting'],
    [302, 'waiting'],
    [400, 'failed'],
  ])('that answers %i leaves it %s', async (status, state) => {
    web.site('hooks.chat.example', reply(status, `Cannot POST ${HOOK}`, { location: '/elsewhere' }));
    await saveWebhook({ url: HOOK, format: 'slack' });
    await tell('Quill');
    await send();
    expect(await outbox()).toMatchObject([{ state, error: `The webhook answered with status ${status}.` }]);
    expect(web.requests).toHaveLength(1);
  });

  it('is not called at a private address, nor with a wrong certificate', async () => {
    const test = async () => (await notify({ action: 'test', channel: 'webhook' })).message;
    await saveWebhook({ url: HOOK, format: 'json' });
    web.resolve('hooks.chat.example', ['127.0.0.1']);
    expect(await test()).toContain('private network');
    expect(web.requests).toEqual([]);
    web.fail('hooks.chat.example', 'CERT_HAS_EXPIRED');
    expect(await test()).toContain('No secure connection');
  });
});
