import { beforeEach, describe, expect, it } from 'vitest';
import { postFunction } from '../support/admin.ts';
import { ok } from '../support/clients.ts';
import { page, redirect } from '../support/stand-in-network.ts';
import { add, admin, call, codeOf, kit, row, useToolEditing, web } from '../support/tool-editing.ts';
import { price, sendForm, submissionAt, submitTool } from './support.ts';

useToolEditing();
beforeEach(async () => {
  await kit.sql(`update private.rate_limits set period = '100000 days'`);
  await kit.sql('truncate private.rate_hits');
});

const statusOf = ({ statusPath }) =>
  ok(kit.anon.rpc('get_submission_status', { p_token: statusPath.split('#')[1] }));

describe('a status link', () => {
  it('follows an approved tool through a draft, the trash and a merge', async () => {
    const sent = await submitTool(kit, 'abacus.test');
    expect(await statusOf(sent)).toMatchObject({ state: 'waiting', name: 'Typed name', tool: null });

    const submissionId = await submissionAt(kit, 'abacus.test');
    const { id } = (
      await add('https://abacus-two.test/', { name: 'Secret', is_draft: true }, { submissionId })
    ).body;
    expect(await statusOf(sent)).toMatchObject({ state: 'approved', tool: null });
    expect(JSON.stringify(await statusOf(sent))).not.toContain('Secret');

    await call('admin_publish_tools', { p_ids: [id], p_publish: true });
    expect(await statusOf(sent)).toMatchObject({ state: 'listed', tool: { id } });
    await call('admin_trash_tools', { p_ids: [id] });
    expect(await statusOf(sent)).toMatchObject({ state: 'unlisted', tool: null });
    await call('admin_restore_tools', { p_ids: [id] });
    expect((await statusOf(sent)).state).toBe('listed');

    const kept = await kit.addTool();
    await call('admin_merge_tools', { p_ids: [id], p_into_ids: [kept.id] });
    expect(await statusOf(sent)).toMatchObject({ state: 'listed', tool: { id: kept.id } });
  });

  it('is the same after a lost reply, shows the reason, and loses its email with the decision', async () => {
    const sent = await submitTool(kit, 'twice.test', { email: ' Ada@Example.com ' });
    expect((await submitTool(kit, 'twice.test', { email: 'ada@example.com' })).statusPath).toBe(
      sent.statusPath,
    );
    const other = await submitTool(kit, 'twice.test', { email: '' });
    expect(other.statusPath).not.toBe(sent.statusPath);
    const { submissions } = await call('admin_list_submissions');
    expect(submissions).toMatchObject([{ emails: ['ada@example.com'], has_status_link: true }]);

    const p_id = submissions[0].id;
    expect(await codeOf('admin_reject_submission', { p_id, p_reason: 'x'.repeat(1001) })).toBe('PT422');
    await call('admin_reject_submission', { p_id, p_reason: ' Not for lawyers. ' });
    await call('admin_reject_submission', { p_id });
    for (const each of [sent, other])
      expect(await statusOf(each)).toMatchObject({ state: 'declined', reason: 'Not for lawyers.' });
    expect(await kit.sql('select from private.submission_statuses where email is not null')).toEqual([]);
    expect(await kit.sql(`select recipient from private.outbox where kind = 'submission_outcome'`)).toEqual([
      { recipient: 'ada@example.com' },
    ]);

    await kit.sql(
      `update private.submission_statuses set decided_at = now() - interval '181 days' where reason is not null`,
    );
    await ok(kit.service.rpc('keep_house'));
    await expect(statusOf(sent)).rejects.toThrow('This link is wrong');
  });

  it('stays true when a program deletes the row, or a duplicate is rejected', async () => {
    await kit.addTool({ url: 'https://drafted.test', is_draft: true });
    const hosts = ['deleted.test', 'drafted.test', 'added.test', 'duplicate.test'];
    const sent = [];
    for (const host of hosts) sent.push(await submitTool(kit, host));
    for (const host of hosts.slice(2)) await kit.addTool({ url: `https://www.${host}/` });
    await call('admin_reject_submission', { p_id: await submissionAt(kit, 'duplicate.test') });
    await ok(admin.from('tool_submissions').delete().gt('id', 0));
    const statuses = await Promise.all(sent.map(statusOf));
    expect(statuses.map(({ state }) => state)).toEqual(['declined', 'declined', 'listed', 'listed']);
  });

  it.each(['ada', 'a@b.test, c@d.test', 'a@b.test\r\nBcc: c@d.test'])(
    'is refused for the email %j',
    async (email) => {
      expect(await submitTool(kit, 'mail.test', { email })).toMatchObject({
        http: 422,
        code: 'invalid_input',
      });
    },
  );
});

it('describes a site in two short texts, a few times an hour, and says nothing of a failure', async () => {
  const read = (url, address) => postFunction(kit, 'describe-site', { url }, { address });
  web.site('inkwell.test', page('<title>InkWell</title><meta name=description content="Drafts letters.">'));
  web.site('plain.test', redirect('http://inkwell.test/'));
  expect((await read('inkwell.test')).body).toEqual({ name: 'InkWell', description: 'Drafts letters.' });

  web.requests.length = 0;
  for (const url of ['inkwell.test/?q=1', 'unknown.test', 'plain.test'])
    expect(await read(url)).toEqual({ status: 200, body: { name: '', description: '' } });
  expect(web.requests).toHaveLength(1);

  await kit.sql(`update private.rate_limits set per_address = 3, overall = 4 where action = 'describe_site'`);
  const statuses = [];
  for (const address of ['127.0.0.1', '192.0.2.1', '192.0.2.2'])
    statuses.push((await read('inkwell.test', address)).status);
  expect(statuses).toEqual([429, 200, 429]);
});

describe('a correction', () => {
  const SOURCE = 'https://source.test/pricing';
  const suggest = ({ id }, value, fields) =>
    sendForm(kit, 'suggest-correction', {
      toolId: id,
      subject: 'starting_price',
      value,
      sourceUrl: SOURCE,
      ...fields,
    });
  const proposalsOf = async ({ id }, p_show) =>
    (await call('admin_list_proposals', { p_show })).tools.find((tool) => tool.id === id)?.proposals ?? [];
  const readSite = ({ id, url }, p_findings) =>
    ok(kit.service.rpc('store_site_reading', { p_tool_id: id, p_url: url, p_findings }));

  it('waits beside the others, through readings and edits, until it is accepted by itself', async () => {
    const tool = (await add('https://priced.test/')).body;
    const stored = await row(tool.id);
    const found = {
      subject: 'starting_price',
      value: price(5),
      origin: 'page',
      url: stored.url,
      quote: '$5',
    };
    await readSite(stored, [found]);
    for (const amount of [9, 9, 12])
      expect((await suggest(tool, price(amount), { quote: `$${amount}` })).http).toBe(200);
    await suggest(tool, 'A stranger’s words', { subject: 'description' });
    await readSite(stored, [found]);
    const [description, reading, nine] = await proposalsOf(tool);
    expect(nine).toMatchObject({ origin: 'visitor', value: price(9), source_url: SOURCE, quote: '$9' });
    expect(await proposalsOf(tool, 'suggestions')).toHaveLength(3);

    expect(await call('admin_find_proposal_ids', { p_show: 'starting_price' })).toEqual([reading.id]);
    expect(await call('admin_accept_proposals', { p_ids: [description.id, reading.id, nine.id] })).toEqual([
      reading.id,
    ]);
    await readSite(stored, []);
    expect((await proposalsOf(tool, 'starting_price')).map(({ replaces }) => replaces)).toEqual([
      price(5),
      price(5),
    ]);

    await call('admin_accept_proposals', { p_ids: [nine.id] });
    const changed = await row(tool.id);
    expect(changed).toMatchObject({
      starting_price: 9,
      sources: { starting_price: { url: SOURCE, quote: '$9' } },
    });
    expect(Object.keys(changed.fact_checks.starting_price)).toEqual(['entered_on']);
    await call('admin_reopen_proposals', { p_ids: [nine.id] });
    expect(await row(tool.id)).toMatchObject({
      starting_price: 5,
      sources: { starting_price: { quote: '$5' } },
    });

    // A lost quote is shown with what the site says now, and not with a stranger's word.
    await kit.sql(
      `update tools set fact_checks = '{"starting_price": {"lost_on": "2026-01-01"}}' where id = $1`,
      [tool.id],
    );
    const { items } = await call('admin_list_attention', { p_kind: 'unconfirmed' });
    expect(items[0].facts).toMatchObject([{ proposal: null }]);
  });

  it('can take a compliance away, with its evidence', async () => {
    const tool = await kit.addTool({
      compliance: ['gdpr'],
      fact_checks: { gdpr: { entered_on: '2026-01-01' } },
    });
    await suggest(tool, false, { subject: 'gdpr' });
    await call('admin_accept_proposals', { p_ids: [(await proposalsOf(tool))[0].id] });
    const { compliance, sources, fact_checks } = await row(tool.id);
    expect([compliance, sources, fact_checks]).toEqual([[], {}, {}]);
  });

  it('is refused with a bad source or value, for a draft, and once five wait', async () => {
    const tool = await kit.addTool();
    const codeFor = async (value, fields, about = tool) => (await suggest(about, value, fields)).code;
    expect(await codeFor(price(1), { sourceUrl: '' })).toBe('no_source');
    expect(await codeFor(price(1), { sourceUrl: 'javascript:alert(1)' })).toBe('invalid_input');
    for (const sourceUrl of ['bit.ly/abc', 'https://quill.test@other.test/'])
      expect(await codeFor(price(1), { sourceUrl })).toBe('unsafe_source');
    for (const value of [price(-1), { amount: 5 }, 'five', null])
      expect(await codeFor(value)).toBe('invalid_input');
    expect(await codeFor('https://a.test/a.png', { subject: 'logo' })).toBe('invalid_input');
    expect(await codeFor(tool.name, { subject: 'name' })).toBe('PT422');
    expect(await codeFor(price(1), { captchaAnswer: 0 })).toBe('captcha_wrong');
    expect(await codeFor(price(1), {}, await kit.addTool({ is_draft: true }))).toBe('PT404');
    expect(await codeFor(price(1), { honeypot: 'filled' })).toBeUndefined();
    expect(await proposalsOf(tool)).toEqual([]);

    for (const amount of [1, 2, 3, 4, 5]) await suggest(tool, price(amount));
    expect(await codeFor(price(6))).toBe('crowded');
    await kit.sql(`update private.rate_limits set per_address = 6 where action = 'suggestion'`);
    expect(await codeFor(true, { subject: 'gdpr' })).toBe('rate_limited');
  });
});
