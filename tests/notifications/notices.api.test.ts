import { randomUUID } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { checkNotifications } from '#data/health/check-notifications.ts';
import { canSendMail } from '../../supabase/functions/_shared/server/notifications/can-send-mail.ts';
import { sendSoon } from '../../supabase/functions/_shared/server/notifications/send-soon.ts';
import { runJobs } from '../../supabase/functions/run-jobs/run-jobs.ts';
import { postFunction } from '../support/admin.ts';
import { ok } from '../support/clients.ts';
import { MAIL_ACCOUNT } from '../support/mail-server.ts';
import {
  env,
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

const HOOK = { url: 'https://a-secret-name.chat.example/a-secret-path', format: 'json' };
const subjects = () => smtp.mails.map(({ subject }) => subject.replace('New on Counsel Kit: ', ''));
const notices = async () =>
  (await site.sql("select kind || ': ' || summary as line from private.notices order by id")).map(
    ({ line }) => line,
  );
const hasWork = async () => (await site.sql("select private.has_work('notifications') as has"))[0].has;
const rpc = (name, args) => ok(site.service.rpc(name, args));
const doctor = async () =>
  checkNotifications(await notify({ action: 'check' }), await rpc('admin_list_outbox'));

function setEnv(values) {
  Object.assign(env, values);
  onTestFinished(() => Object.keys(values).forEach((name) => delete env[name]));
}

async function captcha() {
  const { id, first, second } = await ok(site.anon.rpc('issue_captcha'));
  return [id, first + second];
}

const review = (tool, p_browser_id, p_content) =>
  ok(
    site.anon.rpc('submit_review', {
      p_tool_id: tool.id,
      p_rating: 4,
      p_name: 'Bo',
      p_content,
      p_browser_id,
    }),
  );

describe('the owner hears', () => {
  it('of each form once, from the scheduler, which does not rest in between', async () => {
    const tool = await site.addTool({ name: 'Quill' });
    const browser = randomUUID();
    const [captchaId, captchaAnswer] = await captcha();
    const submission = { name: 'Abacus', url: 'abacus.example', description: 'd'.repeat(50) };
    await saveMail({ pace: 'daily' });
    await postFunction(site, 'submit-tool', { ...submission, captchaId, captchaAnswer });
    const [p_captcha_id, p_captcha_answer] = await captcha();
    const message = { p_name: 'Ada', p_email: 'ada@example.com', p_message: 'Hello' };
    await ok(site.anon.rpc('send_contact_message', { ...message, p_captcha_id, p_captcha_answer }));
    await review(tool, browser, 'Good.');
    await review(tool, browser, 'Very good.');
    expect(await notices()).toEqual([
      'submission: Abacus (abacus.example)',
      'message: From Ada',
      'review: Quill, 4 of 5, by Bo',
    ]);

    await saveMail();
    await site.sql("update private.jobs set not_before = now() where name = 'notifications'");
    onTestFinished(() => site.sql("update private.jobs set not_before = 'infinity'"));
    await runJobs(site.backend.dependencies);
    await tell('Later');
    await runJobs(site.backend.dependencies);
    await expect.poll(subjects).toEqual(['1 submission, 1 message, 1 review', '1 message']);
    expect(smtp.mails[0].text).toContain('https://law.example/admin?tab=reviews');
    expect(await hasWork()).toBe(false);
  });

  it('of a listed tool that turns unsafe or is taken over, once', async () => {
    const [quill, draft] = await site.addTools([{ name: 'Quill' }, { name: 'Draft', is_draft: true }]);
    const p_sighting = { outcome: 'moved', movedTo: 'https://casino.example/', leftDomain: true };
    for (const { id, url } of [quill, quill, draft]) {
      await rpc('store_link_check', { p_tool_id: id, p_url: url, p_sighting });
      await rpc('store_tool_scan', {
        p_tool_id: id,
        p_url: url,
        p_origin: 'table',
        p_rules: { verdict: 'unchecked', securityScore: 75 },
        p_result: { verdict: 'unsafe', securityScore: 0 },
      });
    }
    expect(await notices()).toEqual([
      'finding: Quill may have been taken over',
      'finding: Quill is rated unsafe',
    ]);
  });

  it('of a threat that is found after a tool was marked safe, once', async () => {
    const { id, url } = await site.addTool({ name: 'Nib' });
    await rpc('admin_override_scan', { p_tool_id: id });
    for (const p_origin of ['table', 'table', 'scanner']) {
      await rpc('store_tool_scan', {
        p_tool_id: id,
        p_url: url,
        p_origin,
        p_rules: { verdict: 'unchecked', securityScore: 75 },
        p_result: { verdict: 'unsafe', securityScore: 0 },
      });
    }
    expect(await notices()).toEqual(['finding: Nib is on a threat list']);
  });

  it('nothing of a seed, of what the trash gives back, or during a restore', async () => {
    await site.sql(
      "insert into contact_messages (name, email, message) values ('Ada', 'a@example.com', 'Hi')",
    );
    const tool = await site.addTool();
    await review(tool, randomUUID(), 'Good.');
    await rpc('admin_trash_tools', { p_ids: [tool.id] });
    await rpc('admin_restore_tools', { p_ids: [tool.id] });
    await site.sql("select private.put_setting('restoring_backup', 'a backup')");
    onTestFinished(() => site.sql("select private.put_setting('restoring_backup', null)"));
    await tell('Restored');
    expect(await notices()).toEqual([expect.stringMatching(/^review/)]);
  });

  it('only of the chosen kinds, and of nothing from before there was a way to', async () => {
    await tell('Before');
    expect([await send(), await hasWork(), await outbox()]).toEqual([0, false, []]);
    await saveMail({ mutedKinds: ['review'] });
    await tell('Muted', 'review');
    await tell('Wanted', 'claim');
    await send();
    await saveMail({ pace: 'off' });
    await tell('Unwanted');
    await send();
    expect(subjects()).toEqual(['1 claim']);
  });

  it('of a flood in ten mails and then one an hour, with urgent findings first', async () => {
    await saveMail();
    for (let form = 0; form < 12; form++) {
      await tell('Spam');
      await send();
    }
    await site.sql("select private.notify_owner('message', 'Spam') from generate_series(1, 500)");
    await tell('Quill is rated unsafe', 'finding');
    expect([smtp.mails.length, await hasWork()]).toEqual([10, false]);

    await site.sql("update private.outbox set created_at = created_at - interval '1 hour'");
    await send();
    expect(subjects().slice(10)).toEqual(['1 urgent finding, 502 messages']);
    expect(smtp.mails[10].text).toMatch(/^Urgent finding: Quill[^]*And 483 more\./);
  });

  it('in one digest, once its hour has come', async () => {
    await saveMail({ pace: 'daily', digestHour: (new Date().getUTCHours() + 22) % 24 });
    await tell('Yesterday');
    await tell('Today', 'review');
    expect([await send(), await hasWork()]).toEqual([0, false]);
    await site.sql(
      "update private.notices set created_at = now() - interval '4 hours' where kind = 'message'",
    );
    await send();
    expect(subjects()).toEqual(['1 message, 1 review']);
  });
});

describe("a maker's mail", () => {
  it.each(['a@x.example, b@x.example', 'a@x.example\nBcc: b', 'A <a@x.example>', 'a', '', null])(
    'is not queued for %j',
    async (address) => expect([await queue(address), await outbox()]).toEqual([false, []]),
  );

  it('is capped for a mailbox however it is spelt, and overall, for each kind apart', async () => {
    const spellings = ['ada', 'ADA', 'a.da', 'ada+1', 'ada+2', 'ada+3'];
    const queued = [];
    for (const name of spellings) queued.push(await queue(`${name}@maker.example`));
    expect(queued).toEqual([true, true, true, true, true, false]);
    await site.sql(
      "select private.queue_mail(n || '@maker.example', 'test', null) from generate_series(1, 600) n",
    );
    expect(await queue('ada@maker.example', 'another')).toBe(true);
    expect((await rpc('admin_list_outbox')).total).toBe(501);
  });

  it('goes without the scheduler, and one with no template holds up no other', async () => {
    await saveMail();
    await queue('bo@maker.example', 'unknown');
    await queue('ada@maker.example');
    sendSoon(site.backend.dependencies);
    await expect.poll(async () => (await outbox()).map(({ state }) => state)).toEqual(['failed', 'sent']);
    expect(await doctor()).toMatchObject({ status: 'warning', detail: '1 notification could not be sent.' });
  });

  it('waits, and is not promised, with no server and in offline mode', async () => {
    const { dependencies } = site.backend;
    await queue('ada@maker.example');
    await send();
    expect(await outbox()).toMatchObject([{ state: 'waiting', error: 'No mail server is set up.' }]);
    expect([await canSendMail(dependencies), await hasWork()]).toEqual([false, false]);

    await saveMail();
    await saveWebhook(HOOK);
    await tell('Hello');
    setEnv({ TOOLATLAS_OFFLINE: '1' });
    expect([await send(), await canSendMail(dependencies)]).toEqual([0, false]);
    expect((await notify({ action: 'test', channel: 'mail' })).message).toContain('offline mode');
    expect((await doctor()).status).toBe('skipped');
    expect([smtp.mails, web.requests]).toEqual([[], []]);

    delete env.TOOLATLAS_OFFLINE;
    expect([await send(), await canSendMail(dependencies)]).toEqual([2, true]);
  });
});

describe('the settings', () => {
  it('give no secret to the API, the database, the log or a backup', async () => {
    await saveMail();
    const shown = await saveWebhook(HOOK);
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
