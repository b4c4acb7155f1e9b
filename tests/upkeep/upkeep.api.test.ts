import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { MAX_REPORT_NOTE, REPORT_REASONS } from '../../src/config/upkeep.ts';
import { utcDay } from '../../src/lib/utc-day.ts';
import { MAX_REPLACEMENTS } from '../../supabase/functions/_shared/domain/tool-file.ts';
import { adminClient } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';

let kit, admin;
beforeAll(async () => {
  kit = await startBackend();
  admin = await adminClient(kit);
});
beforeEach(async () => {
  await kit.sql('delete from tools');
  await kit.sql('delete from private.rate_hits');
});
afterAll(() => kit.stop());

const codeOf = async (call) => (await call).error?.code;
const list = (args) => ok(admin.rpc('admin_list_attention', args));
const blankTools = (count, row = {}) => kit.addTools(Array.from({ length: count }, () => row));
const edit = ({ id }, row) => ok(kit.service.from('tools').update(row).eq('id', id));
const dismiss = ({ tool, kind, subject }, p_dismissed = true) =>
  ok(
    admin.rpc('admin_dismiss_attention', {
      p_tool_id: tool.id,
      p_kind: kind,
      p_subject: subject,
      p_dismissed,
    }),
  );
const discontinue = ({ id }, p_replacement_ids) =>
  admin.rpc('admin_discontinue_tool', { p_tool_id: id, p_replacement_ids });
const report = ({ id }, p_reason, p_note = '', p_browser_id = randomUUID()) =>
  kit.anon.rpc('report_tool', { p_tool_id: id, p_reason, p_note, p_browser_id });

it('keeps the admin calls and the tables from everyone else', async () => {
  const calls = {
    admin_list_attention: {},
    admin_count_attention: {},
    admin_dismiss_attention: { p_tool_id: 1, p_kind: 'dead', p_subject: '' },
    admin_discontinue_tool: { p_tool_id: 1 },
    admin_relist_tool: { p_tool_id: 1 },
    admin_set_sponsorship: { p_tool_id: 1 },
    admin_end_sponsorship: { p_tool_id: 1 },
    admin_sponsor_report: { p_from: utcDay(), p_to: utcDay() },
    get_links_to_check: { p_limit: 1 },
  };
  const tables = [
    'link_checks',
    'tool_reports',
    'tool_replacements',
    'attention_dismissals',
    'sponsor_daily_stats',
  ];
  for (const client of [kit.anon, await kit.signUp()]) {
    for (const [name, args] of Object.entries(calls))
      expect(await codeOf(client.rpc(name, args)), name).toBe('42501');
    for (const table of tables) expect(await codeOf(client.from(table).select()), table).toBe('42501');
  }
});

it('a discontinued tool leaves the listings, keeps its page with replacements, and can return', async () => {
  const [old, a, b, ...rest] = await blankTools(MAX_REPLACEMENTS + 2);
  const pageOf = () => ok(kit.anon.rpc('get_tool', { p_tool_id: old.id }));
  const isListed = async () => (await ok(kit.anon.rpc('list_tools'))).tools.some(({ id }) => id === old.id);
  for (const ids of [[old.id], [a.id, a.id], [2 ** 31 - 1], null, [a, b, ...rest].map(({ id }) => id)])
    expect(await codeOf(discontinue(old, ids))).toBe('PT422');
  expect(await codeOf(discontinue({ id: 2 ** 31 - 1 }, []))).toBe('PT404');

  await ok(discontinue(old, [b.id, a.id]));
  expect([await isListed(), (await pageOf()).replacements]).toMatchObject([
    false,
    [{ id: b.id }, { id: a.id }],
  ]);
  await ok(discontinue(b, []));
  expect((await pageOf()).replacements).toMatchObject([{ id: a.id }]);
  await ok(admin.rpc('admin_relist_tool', { p_tool_id: old.id }));
  expect([await isListed(), await pageOf()]).toMatchObject([
    true,
    { discontinued_at: null, replacements: [] },
  ]);
});

describe('reports', () => {
  it('are each kept once, and close when dismissed or answered', async () => {
    const tool = await kit.addTool();
    const browser = randomUUID();
    await ok(report(tool, 'other', 'First', browser));
    for (const reason of ['other', 'wrong_details', 'wrong_details'])
      await ok(report(tool, reason, ' It costs more now. ', browser));
    const { items } = await list();
    expect(items.map(({ reason, detail }) => `${reason}: ${detail}`).toSorted()).toEqual([
      'other: First',
      'other: It costs more now.',
      'wrong_details: It costs more now.',
    ]);
    for (const each of items) await dismiss(each);
    const item = items.find(({ reason }) => reason === 'wrong_details');
    expect((await list()).total).toBe(0);
    await dismiss(item, false);

    for (const reason of ['broken_link', 'discontinued']) await ok(report(tool, reason));
    await edit(tool, { url: 'https://mended.example/' });
    expect((await list()).items.map(({ reason }) => reason)).toEqual(['discontinued', 'wrong_details']);
    await ok(discontinue(tool, []));
    expect((await list()).items.map(({ reason }) => reason)).toEqual(['wrong_details']);
  });

  it('are checked and limited', async () => {
    const tool = await kit.addTool();
    expect(await codeOf(report({ id: 2 ** 31 - 1 }, 'unsafe'))).toBe('PT404');
    for (const bad of [['rude'], [null], ['other', ' '], ['unsafe', 'x'.repeat(MAX_REPORT_NOTE + 1)]])
      expect(await codeOf(report(tool, ...bad))).toBe('PT422');
    const reasons = Object.keys(REPORT_REASONS);
    for (let n = 0; n < 10; n++)
      expect(await ok(report(tool, reasons[n % reasons.length], 'x'.repeat(MAX_REPORT_NOTE)))).toEqual({
        ok: true,
      });
    expect(await ok(report(tool, 'unsafe'))).toEqual({ ok: false, code: 'rate_limited' });
    expect((await list()).total).toBe(10);
  });
});

describe('the list', () => {
  it('finds likely duplicates, and not namesakes or neighbours on a shared host', async () => {
    const [quill, sameAddress, sameName, namesake] = await kit.addTools([
      { name: 'Quill', url: 'https://quill.example/' },
      { name: 'A writer', url: 'https://WWW.quill.example?utm_source=x' },
      { name: 'Quill AI', url: 'https://app.quill.co.uk/start' },
      { name: 'Quill', url: 'https://getquill.example/' },
      { name: 'One', url: 'https://github.com/a/one' },
      { name: 'Two', url: 'https://github.com/a/two' },
    ]);
    const pairs = async () => (await list()).items.map(({ tool, other }) => [tool.id, other.id]);
    expect(await pairs()).toEqual([sameAddress, sameName].map(({ id }) => [id, quill.id]));

    await dismiss((await list()).items[1]);
    await edit(sameAddress, { url: 'https://writer.example/' });
    await edit(namesake, { url: 'https://quill.example' });
    expect(await pairs()).toEqual([[namesake.id, quill.id]]);
    await ok(discontinue(namesake, [quill.id]));
    expect(await pairs()).toEqual([]);
  });

  it('pages, filters and counts, most urgent first', async () => {
    await ok(report(await kit.addTool(), 'unsafe'));
    await blankTools(11, { safety_verdict: 'unsafe', safety_score: 25 });
    const [first, last] = [await list(), await list({ p_page: 9 })];
    expect(first).toMatchObject({ total: 12, page: 1, counts: { unsafe: 11, report: 1 } });
    expect(last).toMatchObject({ page: 2, items: [{ kind: 'unsafe' }, { kind: 'report' }] });
    expect(new Set([...first.items, ...last.items].map(({ tool }) => tool.id)).size).toBe(12);
    expect(await list({ p_kind: 'report' })).toMatchObject({ total: 1, items: [{ kind: 'report' }] });
    await dismiss(first.items[0]);
    expect(await ok(admin.rpc('admin_count_attention'))).toBe(11);
    for (const args of [{ p_kind: 'x' }, { p_page: 0 }])
      expect(await codeOf(admin.rpc('admin_list_attention', args))).toBe('PT422');
  });
});
