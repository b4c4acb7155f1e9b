import { afterAll, beforeAll, expect, test } from 'vitest';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';

let api;
beforeAll(async () => void (api = await startBackend()));
afterAll(() => api.stop());

const verdictOf = async ({ id }) =>
  (await api.sql('select safety_verdict, safety_base_verdict from tools where id = $1', [id]))[0];

test.each([
  ['keep_house', () => api.sql('select private.keep_house()')],
  ['a new visitor', () => ok(api.from('203.0.113.1').rpc('issue_captcha'))],
])('%s ends lapsed verdicts, and clears old trash and rate counts', async (_name, run) => {
  const [lapsed, trashed] = await api.addTools([
    { safety_verdict: 'verified', safety_expires_at: '2020-01-01' },
    {},
  ]);
  await ok(api.service.rpc('admin_delete_tools', { p_ids: [trashed.id] }));
  await api.sql("update private.trash set deleted_at = now() - interval '31 days'");
  await api.sql("insert into private.rate_hits values ('count', 'old', '2020-01-01')");
  const due = `select (select count(*) from private.trash)::int as trash,
    (select count(*) from private.rate_hits where caller = 'old')::int as hits`;
  expect(await api.sql(due)).toEqual([{ trash: 1, hits: 1 }]);
  expect(await verdictOf(lapsed)).toMatchObject({ safety_verdict: 'verified' });

  await run();
  expect(await api.sql(due)).toEqual([{ trash: 0, hits: 0 }]);
  expect(await verdictOf(lapsed)).toMatchObject({ safety_verdict: 'unchecked' });
});

test('a verdict written or refreshed earlier in a transaction does not vouch for a new address', async () => {
  const tool = await api.addTool();
  await api.sql(`do $$ begin
    update tools set safety_verdict = 'verified', safety_score = 100 where id = ${tool.id};
    perform private.refresh_verdicts(array[${tool.id}]);
    update tools set url = 'https://elsewhere.example/' where id = ${tool.id};
  end $$`);
  expect(await verdictOf(tool)).toEqual({ safety_verdict: 'unchecked', safety_base_verdict: 'unchecked' });
});

/** A table, how long it keeps a row, and a row of the time `at`. */
const KEPT = [
  ['private.rate_hits', '1 minute', "select 'count', at, at"],
  ['private.network_counts', '0 days', "select at, tool_id, 'rating', '{}', null, at"],
  ['private.stand_in_ids', '0 days', '(address_hash, ends_at) select at, at'],
  ['private.bursts', '30 days', "(tool_id, kind, changed_at) select tool_id, 'visit', at"],
  ['private.captchas', '0 days', '(answer, expires_at) select 1, at'],
  ['private.login_failures', '0 days', '(address_hash, forgotten_at) select at, at'],
  ['private.counted_today', '2 days', "select at, 'view', tool_id, ''"],
  ['public.tool_clicks', '7 days', '(tool_id, created_at) select tool_id, at'],
  ['private.url_safety_cache', '7 days', "(url, result, checked_at) select at, '{}', at"],
  ['public.sessions', '7 days', '(last_seen_at) select at'],
  [
    'private.notices',
    '30 days',
    "(channel, kind, summary, detail, path, created_at) select 'mail', 'message', '', '', '/', at",
  ],
  ['private.outbox', '7 days', "(channel, kind, data, sent_at) select 'mail', 'notices', '{}', at"],
  ['public.tool_reports', '30 days', "(tool_id, reason, closed_at) select tool_id, 'other', at"],
  ['public.collections', '30 days', "(slug, title, deleted_at) select md5(at::text), 'Best', at"],
  [
    'private.submission_statuses',
    '180 days',
    "(submission_id, name, url, submitted_at, decided_at) select 1, '', '', at, at",
  ],
  ['private.claim_links', '1 day', "(tool_id, email, expires_at) select tool_id, '', at"],
  ['private.claims', '90 days', "(tool_id, email, status, ended_at) select tool_id, at, 'moved', at"],
  [
    'public.proposals',
    '91 days',
    "(tool_id, subject, value, origin, status, found_on) select tool_id, 'name', '1', 'visitor', 'skipped', at",
  ],
  ['public.search_daily_stats', '90 days', "(day, term, had_results) select at, 'video', true"],
  ['public.traffic_daily_stats', '90 days', "(kind, day, name, count) select 'page', at, '/', 1"],
  ['public.url_safety_logs', '90 days', "(original_url, is_safe, created_at) select '', true, at"],
  [
    'public.admin_sessions',
    '90 days',
    '(session_id, expires_at, is_active, logout_time) select gen_random_uuid(), at, false, at',
  ],
  ['public.audit_log', '1 year', "(action, subject, row_count, created_at) select 'added', 'tools', 1, at"],
];

test('every rule of retention is tested', async () => {
  const rules = await api.sql('select relation::text from private.retention()');
  expect(rules.map(({ relation }) => relation)).toEqual(KEPT.map(([table]) => table.replace('public.', '')));
});

test.each(KEPT)('%s keeps a row for %s', async (table, age, row) => {
  const { id } = await api.addTool();
  await api.backend.database.exec(`delete from ${table}; insert into ${table} ${row}
    from (select ${id} as tool_id, now() - interval '${age}' + shift as at
      from unnest('{-1 second, 1 day}'::interval[]) shift) rows`);
  expect(await api.sql("select private.has_work('housekeeping')")).toEqual([{ has_work: true }]);
  await ok(api.service.rpc('keep_house'));
  expect(await api.sql(`select from ${table}`)).toHaveLength(1);
});
