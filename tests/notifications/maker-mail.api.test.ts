import { describe, expect, it } from 'vitest';
import { canSendMail } from '../../supabase/functions/_shared/server/notifications/can-send-mail.ts';
import { sendSoon } from '../../supabase/functions/_shared/server/notifications/send-soon.ts';
import {
  doctor,
  env,
  hasWork,
  notify,
  outbox,
  queue,
  rpc,
  saveMail,
  saveWebhook,
  send,
  setEnv,
  site,
  smtp,
  tell,
  useNotifyingSite,
  web,
  WEBHOOK,
} from './site.ts';

useNotifyingSite();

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
    await saveWebhook(WEBHOOK);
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
