import { randomUUID } from 'node:crypto';
import { beforeEach, expect, it, vi } from 'vitest';
import { toolPage } from '#prerender/tool-pages.ts';
import { factsOf } from '../../supabase/functions/mcp/describe-tool.ts';
import { saveMail, send, site, smtp, useNotifyingSite } from '../notifications/site.ts';
import { postFunction } from '../support/admin.ts';
import { ok } from '../support/clients.ts';
import { drawer } from '../support/drawer.ts';
import { price, sendForm, submissionAt, submitTool } from './support.ts';

useNotifyingSite();
beforeEach(() => saveMail());

const asOwner = (name, args) => ok(site.service.rpc(name, args));
const askFor = ({ id }, email) => sendForm(site, 'claim-listing', { toolId: id, email });
const open = async (p_secret) => {
  const { data, error } = await site.anon.rpc('get_claim', { p_secret });
  return data ?? error.code;
};
const confirm = async (p_token, p_key) =>
  (await site.anon.rpc('confirm_claim', { p_token, p_key })).error?.code;
const change = async ({ id }, key, subject, value, fields) =>
  (await postFunction(site, 'suggest-correction', { toolId: id, key, subject, value, ...fields })).status;
const shown = ({ id }) => ok(site.anon.rpc('get_tool', { p_tool_id: id }));

/** Takes the mail out of the inbox, once it has come. */
const mailTo = (address) =>
  vi.waitFor(() => {
    const place = smtp.mails.findIndex(({ recipients }) => recipients[0] === address);
    expect(place).not.toBe(-1);
    return smtp.mails.splice(place, 1)[0];
  }, 15_000);

async function mailedToken(tool, email) {
  expect((await askFor(tool, email)).http).toBe(200);
  await send();
  return /https:\/\/law\.example\/maker#(\S+)/.exec((await mailTo(email)).text)[1];
}

async function claim(host, fields) {
  const tool = await site.addTool({ url: `https://app.${host}/`, ...fields });
  const key = randomUUID();
  expect(await confirm(await mailedToken(tool, `ada@${host}`), key)).toBeUndefined();
  const [{ id }] = await site.sql('select id::integer from private.claims where tool_id = $1', [tool.id]);
  return { tool, key, id };
}

async function accept({ id }, p_edit) {
  const [proposal] = await site.sql(
    `select id::integer from proposals where tool_id = $1 and origin = 'maker' and status = 'open'`,
    [id],
  );
  await asOwner('admin_accept_proposals', { p_ids: [proposal.id], p_edit });
}

it('mails a submission’s outcome with the owner’s reason, and with nothing that its sender typed', async () => {
  expect((await postFunction(site, 'submit-tool', { asks: 'mail' })).body).toEqual({ canMail: true });
  const { statusPath } = await submitTool(site, 'typed.test', { email: 'stranger@example.com' });
  await asOwner('admin_reject_submission', {
    p_id: await submissionAt(site, 'typed.test'),
    p_reason: 'Not for lawyers.',
  });
  await send();
  const { subject, text, raw } = await mailTo('stranger@example.com');
  expect(subject).toBe('Your submission to Counsel Kit was declined');
  expect(text).toContain('Not for lawyers.');
  expect(text).toContain(`https://law.example${statusPath}`);
  expect(raw).not.toMatch(/typed/i);
});

it('sends a link only to the tool’s own domain, and says when it can send none', async () => {
  const tool = await site.addTool({ url: 'https://app.own.test/' });
  for (const email of ['ada@lists.own.test', 'ada@notown.test', 'ada@own.test.other.test'])
    expect((await askFor(tool, email)).code).toBe('wrong_domain');
  expect((await askFor(tool, 'ada%other.test@own.test')).code).toBe('invalid_input');
  expect(
    (await askFor(await site.addTool({ url: 'https://github.com/ada/quill' }), 'ada@github.com')).code,
  ).toBe('shared_host');
  expect(
    (await askFor(await site.addTool({ url: 'https://draft.test/', is_draft: true }), 'ada@draft.test')).http,
  ).toBe(404);

  await site.sql(
    `insert into private.claim_links (tool_id, email, expires_at) select $1, n || '@own.test', now() from generate_series(1, 10) n`,
    [tool.id],
  );
  expect((await askFor(tool, 'ada@own.test')).code).toBe('rate_limited');
  await saveMail({ server: null });
  expect((await askFor(tool, 'ada@own.test')).code).toBe('no_mail');
  expect(await site.sql(`select from private.outbox where kind = 'claim_link'`)).toEqual([]);
});

it('spends a link only on confirming, and lets link and key expire', async () => {
  const tool = await site.addTool({ url: 'https://once.test/' });
  const token = await mailedToken(tool, 'ada@once.test');
  expect((await askFor(tool, 'ada@once.test')).http).toBe(200);
  expect(await site.sql('select from private.claim_links where tool_id = $1', [tool.id])).toHaveLength(1);
  expect([await open(token), await open(token)]).toMatchObject([
    { is_confirmed: false },
    { is_confirmed: false },
  ]);
  expect(await change(tool, token, 'gdpr', true)).toBe(404);

  const key = randomUUID();
  expect([await confirm(token, key), await confirm(token, key), await confirm(token, randomUUID())]).toEqual([
    undefined,
    undefined,
    'PT404',
  ]);
  expect(await open(token)).toBe('PT404');
  expect(await open(key)).toMatchObject({ is_confirmed: true, email: 'ada@once.test' });
  expect(await change(await site.addTool(), key, 'gdpr', true)).toBe(404);
  await send();
  expect((await mailTo('owner@example.com')).text).toContain('was claimed by its maker');

  const unused = await mailedToken(tool, 'bo@once.test');
  await site.sql('update private.claim_links set expires_at = now() where tool_id = $1', [tool.id]);
  expect([await open(key), await confirm(unused, randomUUID())]).toEqual(['PT404', 'PT404']);
});

it('shows an accepted fact as the maker’s word until its value changes otherwise', async () => {
  const source = { url: 'https://word.test/pricing', quote: '$9' };
  const { tool, key } = await claim('word.test', {
    starting_price: 9,
    price_currency: 'USD',
    price_period: 'month',
    sources: { starting_price: source },
  });
  const makerOn = async (fact) => (await shown(tool)).fact_checks[fact]?.maker_on;
  await change(tool, key, 'starting_price', price(90));
  await change(tool, key, 'starting_price', price(9));
  expect((await open(key)).changes).toMatchObject([{ value: price(9), status: 'open' }]);
  expect(await makerOn('starting_price')).toBeUndefined();

  await accept(tool);
  const confirmed = await shown(tool);
  expect(confirmed.sources).toEqual({ starting_price: source });
  const config = { siteUrl: '', logoTemplate: '' };
  expect((await drawer())(config, toolPage(config, confirmed)).html).toMatch(
    /Confirmed by the maker on <time/,
  );
  expect(factsOf(confirmed).starting_price.confirmed_by_the_maker_on).toMatch(/^20/);
  const p_quotes = [{ fact: 'starting_price', source, isThere: true }];
  await asOwner('store_site_reading', { p_tool_id: tool.id, p_url: tool.url, p_quotes });
  expect(await makerOn('starting_price')).toBeDefined();
  await site.sql('update tools set starting_price = 10 where id = $1', [tool.id]);
  expect(await makerOn('starting_price')).toBeUndefined();

  await change(tool, key, 'starting_price', price(11));
  await accept(tool, { value: price(12) });
  expect(await makerOn('starting_price')).toBeUndefined();
  expect((await open(key)).changes[0]).toMatchObject({ status: 'accepted', is_edited: true });

  await change(tool, key, 'free_plan', { has: true, limits: 'Three a day' });
  await accept(tool);
  expect(await makerOn('free_plan')).toBeDefined();
  await site.sql(`update tools set free_plan_limits = 'One a day' where id = $1`, [tool.id]);
  expect(await makerOn('free_plan')).toBeUndefined();
});

it('takes a revoked maker’s word back, and bars the address until the owner allows it again', async () => {
  const { tool, key, id } = await claim('revoked.test');
  await change(tool, key, 'soc2', true);
  await accept(tool);
  await change(tool, key, 'name', 'Renamed');
  await asOwner('admin_revoke_claim', { p_id: id });
  const { compliance, fact_checks } = await shown(tool);
  expect([compliance, Object.keys(fact_checks.soc2)]).toEqual([['soc2'], ['entered_on']]);
  expect(await site.sql('select from proposals where tool_id = $1', [tool.id])).toEqual([]);
  expect(await change(tool, key, 'gdpr', true)).toBe(404);

  expect(await confirm(await mailedToken(tool, 'ada+again@revoked.test'), randomUUID())).toBe('PT404');
  const token = await mailedToken(tool, 'ada@revoked.test');
  expect(await confirm(token, randomUUID())).toBe('PT404');
  await asOwner('admin_forget_claim', { p_id: id });
  expect(await confirm(token, randomUUID())).toBeUndefined();
  expect(await open(key)).toBe('PT404');
});

it('keeps a claim through the trash and a move within its domain, but not to another', async () => {
  const { tool, key, id } = await claim('moving.test');
  const moveTo = (url) => site.sql('update tools set url = $2 where id = $1', [tool.id, url]);
  await change(tool, key, 'gdpr', true);
  await asOwner('admin_trash_tools', { p_ids: [tool.id] });
  expect(await open(key)).toBe('PT404');
  await asOwner('admin_restore_tools', { p_ids: [tool.id] });
  await moveTo('https://www.moving.test/new');
  expect((await open(key)).changes).toHaveLength(1);

  await moveTo('https://notmoving.test/');
  await moveTo('https://moving.test/');
  expect(await open(key)).toBe('PT404');
  expect((await asOwner('admin_list_claims')).claims.find((each) => each.id === id).status).toBe('moved');
  expect(await site.sql('select from proposals where tool_id = $1', [tool.id])).toEqual([]);
});
