import { describe, expect, it, onTestFinished } from 'vitest';
import { MAIL_ACCOUNT } from '../support/mail-server.ts';
import {
  doctor,
  env,
  notify,
  outbox,
  queue,
  rpc,
  saveMail,
  saveWebhook,
  send,
  setEnv,
  site,
  SITE_ENV,
  smtp,
  SMTP_HOST,
  tell,
  useNotifyingSite,
  WEBHOOK,
} from './site.ts';

useNotifyingSite();

describe('the settings', () => {
  it('give no secret to the API, the database, the log or a backup', async () => {
    await saveMail();
    const shown = await saveWebhook(WEBHOOK);
    expect(shown).toMatchObject({
      mail: { server: { host: SMTP_HOST } },
      webhook: { target: { host: 'chat.example' } },
    });
    const log = await site.sql('select * from audit_log');
    expect(JSON.stringify(log)).toContain('notifications by webhook');
    expect(JSON.stringify([shown, log, await rpc('get_channels')])).not.toMatch(/passphrase|a-secret/);
    expect(JSON.stringify((await rpc('admin_backup_plan')).tables)).not.toMatch(/channels|outbox|notices/);
  });

  it('keep the password for the same account only', async () => {
    await saveMail();
    await saveMail({ server: { password: '', from: 'other@law.example' } });
    expect(await doctor()).toEqual({ status: 'ok', detail: `${SMTP_HOST} took the sign-in over TLS.` });
    for (const change of [{ host: 'else.example' }, { port: 2465 }, { user: 'else' }]) {
      expect((await saveMail({ server: { password: '', ...change } })).code).toBe('password_needed');
    }
  });

  it('hold mail back while its links would lead nowhere', async () => {
    await saveMail();
    await queue('ada@maker.example');
    env.TOOLATLAS_SITE_URL = '';
    onTestFinished(() => void Object.assign(env, SITE_ENV));
    expect(await send()).toBe(0);
    expect(await outbox()).toMatchObject([{ state: 'waiting', error: expect.stringContaining('SITE_URL') }]);
  });

  it('come from the environment until a server is saved, which does not get its password', async () => {
    setEnv({
      TOOLATLAS_SMTP_HOST: SMTP_HOST,
      TOOLATLAS_SMTP_PORT: String(smtp.port),
      TOOLATLAS_SMTP_USER: MAIL_ACCOUNT.user,
      TOOLATLAS_SMTP_PASSWORD: MAIL_ACCOUNT.password,
    });
    const { mail } = await notify({ action: 'test', channel: 'mail' });
    expect([mail.isFromEnvironment, JSON.stringify(mail).includes('passphrase')]).toEqual([true, false]);
    expect(smtp.mails).toMatchObject([
      { subject: 'A test from Counsel Kit', from: { address: MAIL_ACCOUNT.user } },
    ]);
    expect((await saveMail({ server: { password: '' } })).code).toBe('password_needed');

    env.TOOLATLAS_SMTP_PORT = '587';
    expect(await doctor()).toMatchObject({
      status: 'failed',
      detail: expect.stringMatching(/^TOOLATLAS_SMTP_PORT/),
    });
  });

  it('ask for a secret again when it cannot be opened, and keep what waits', async () => {
    await saveMail();
    await site.sql('update private.channels set sealed_secret = md5(sealed_secret) || md5(name)');
    await tell('Hello');
    await send();
    expect(await outbox()).toMatchObject([
      { state: 'waiting', error: expect.stringContaining('entered again') },
    ]);
    expect((await doctor()).status).toBe('failed');
    await saveMail();
    expect(await send()).toBe(1);
  });

  it.each([
    () => saveMail({ server: { host: 'smtp.example\r\nRSET' } }),
    () => saveMail({ server: { port: 70_000 } }),
    () => saveMail({ server: { from: 'a@x.example, b@x.example' } }),
    () => saveMail({ recipient: 'me\0@x.example' }),
    () => saveMail({ digestHour: 24 }),
    () => saveWebhook({ url: 'http://chat.example/', format: 'json' }),
    () => saveWebhook({ format: 'json' }),
  ])('refuse bad value %#', async (save) => {
    expect((await save()).code).toBe('invalid_input');
    expect(await site.sql('select from private.channels where destination is not null')).toEqual([]);
  });
});
