// Each shortcut that keeps a large catalogue fast, held to the plain query that it stands for.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';

let api;
const ids = (rows) => rows.map((row) => row.id);

beforeAll(async () => {
  api = await startBackend({ seed: 'empty' });
  await api.sql(`
    insert into tools (name, url, description, views, pricing_model, open_source, platforms, created_at)
    select 'Tool ' || n, 'https://t' || n || '.example/', repeat('otter ', 1 + n % 3), n % 7,
      ('{free,paid,null}'::text[])[1 + n % 3], n % 2 = 0, ('{web,ios,linux}'::text[])[:n % 4], now() - interval '1 year'
    from generate_series(1, 400) n`);
});
afterAll(() => api.stop());

test('the totals of filters follow edits, hiding and deletion', async () => {
  await api.sql(`update tools set pricing_model = 'trial', platforms = '{ios,ios}' where id % 11 = 0`);
  await api.sql('update tools set discontinued_at = now() where id between 380 and 390');
  await api.sql('delete from tools where id > 385');
  for (const [condition, args] of Object.entries({
    "pricing_model = 'trial'": { p_pricing_model: 'trial' },
    "'ios' = any (platforms)": { p_platform: 'ios' },
    "not open_source and pricing_model = 'free'": { p_open_source: false, p_pricing_model: 'free' },
    'not has_api': { p_has_api: false },
  })) {
    const wanted = await api.sql(`select from tools where listed and ${condition}`);
    expect((await ok(api.anon.rpc('list_tools', args))).total, condition).toBe(wanted.length);
  }
});

test('the counts of stems follow edits, hiding and deletion', async () => {
  await api.sql("update tools set description = 'Beaver dams', tags = '{otter}' where id % 9 = 0");
  const kept = await api.sql(
    'select stem, sum(tools)::integer as tools, sum(titled)::integer as titled from private.search_stems group by 1 order by 1',
  );
  expect(kept).toEqual(
    await api.sql(`
      select word collate "C" as stem, a.ndoc as tools, coalesce(b.ndoc, 0) as titled
      from ts_stat('select words from private.search_documents') a
      left join ts_stat('select words from private.search_documents', 'ab') b using (word) order by 1`),
  );
  expect(kept.map(({ stem }) => stem)).toContain('beaver');
});

test("the admin's search follows additions, edits, drafts and deletion", async () => {
  await api.addTools([
    { name: 'ÉCLAIR', is_draft: true },
    { tags: ['Dam'], created_at: '2020-01-01' },
  ]);
  await api.sql(`update tools set name = 'Éclair ' || id where id between 340 and 345`);
  await api.sql(`update tools set url = url || 'Dam', is_draft = id > 352 where id between 350 and 355`);
  await api.sql('delete from tools where id in (344, 351)');
  for (const p_search of ['éclair', 'DAM', 'otter o', 'tool 34', 'e']) {
    const wanted = ids(
      await api.sql(
        `select id from tools where exists (
          select from unnest(array[name, url, description] || tags) text where strpos(lower(text), lower($1)) > 0)
        order by id`,
        [p_search],
      ),
    );
    expect(wanted.length, p_search).toBeGreaterThan(1);
    expect(await ok(api.service.rpc('admin_find_tool_ids', { p_search })), p_search).toEqual(wanted);
    expect((await ok(api.service.rpc('admin_list_tools', { p_search }))).total, p_search).toBe(wanted.length);
  }
});

test('a tool that never leads a day still leads the week', async () => {
  await api.sql(`
    insert into tool_daily_stats
    select private.today() - ago, id, case when id = 1 then 9 else 10 + id % 5 end, 0
    from tools, generate_series(0, 5) ago where id = 1 or id % 6 = ago`);
  const wanted = ids(
    await api.sql(`
      select id from tools join tool_daily_stats s on tool_id = id where listed
      group by id order by sum(s.views) desc, id limit 6`),
  );
  expect(wanted[0]).toBe(1);
  expect(ids(await ok(api.anon.rpc('get_trending')))).toEqual(wanted);
  expect(ids((await ok(api.service.rpc('admin_analytics'))).top_tools)).toEqual(wanted.slice(0, 5));
});

test('the index finds two letters at the end of a text and before any character', async () => {
  const tools = await api.addTools(
    ['On Gtk', 'A tk, mostly', 'tk图像', 'Outkast'].map((description) => ({ description })),
  );
  const found = await api.backend.database.transaction(async ({ query, exec }) => {
    await exec('set local enable_seqscan = off');
    return query("select id from unnest(private.tools_with_text('{%tk%}', 99, '{}')) id order by id");
  });
  expect(ids(found)).toEqual(ids(tools));
});
