import { randomUUID } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runJobs } from '../../supabase/functions/run-jobs/run-jobs.ts';
import { postFunction } from '../support/admin.ts';
import { ok } from '../support/clients.ts';
import { hasWork, outbox, rpc, saveMail, send, site, smtp, tell, useNotifyingSite } from './site.ts';

useNotifyingSite();

const subjects = () => smtp.mails.map(({ subject }) => subject.replace('New on Counsel Kit: ', ''));
const notices = async () =>
  (await site.sql("select kind || ': ' || summary as line from private.notices order by id")).map(
    ({ line }) => line,
  );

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
