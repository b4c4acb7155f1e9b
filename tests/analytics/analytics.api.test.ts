import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { adminClient } from '../support/admin.ts';
import { ok } from '../support/clients.ts';
import { api, call, rows, submit, useVisitorInput, write } from '../support/visitor-input.ts';

useVisitorInput();

describe('a visit', () => {
  const visit = (change = {}, headers = {}) =>
    call('record-visit', { path: '/', sessionId: randomUUID(), ...change }, headers);

  test('counts once however often it beats, and keeps no id or query', async () => {
    const sessionId = randomUUID();
    for (const path of ['/', '/about?search=secret', '/admin', '/kabu']) await visit({ sessionId, path });
    const sessions = await rows('sessions');
    expect(sessions).toMatchObject([{ path: '/about', country_code: 'XX' }]);
    expect(JSON.stringify(sessions)).not.toContain(sessionId);
    expect(await rows('visit_daily_stats')).toMatchObject([{ visits: 1 }]);
    for (const bad of [{ sessionId: 'x' }, { path: 'about' }, { path: ['/'] }, { timeZone: 5 }]) {
      expect(await visit(bad)).toMatchObject({ http: 422, code: 'invalid_input' });
    }
  });

  test('counts the pages that it opens and the site that sent it, as totals', async () => {
    await api.sql('delete from traffic_daily_stats');
    const { slug } = await api.addCategory('写作');
    const { id } = await api.addTool({ name: 'Quill' });
    const sessionId = randomUUID();
    const paths = [
      '/',
      '/',
      `/tool/${id}-quill`,
      `/category/${encodeURIComponent(slug)}`,
      '/',
      '/tag/a',
      '/tag/b',
    ];
    for (const path of [...paths, '/made-up', '/tool/999999', '/%00', '/%E0', '/account'])
      expect(await visit({ sessionId, path, referrer: 'WWW.News.example' })).toMatchObject({ ok: true });
    for (const referrer of ['news.example', '=SUM(1)', '10.0.0.1', ''])
      await visit({ path: '/made-up', referrer });

    const { pages, referrers } = await ok((await adminClient(api)).rpc('admin_traffic'));
    expect(pages.map(({ title, count }) => [title, count])).toEqual([
      ['Home', 2],
      ['Tag pages', 2],
      ['写作', 1],
      ['Quill', 1],
    ]);
    expect(referrers).toMatchObject([{ name: 'news.example', count: 2 }]);

    await api.sql('update sessions set pages_opened = 100');
    await visit({ sessionId, path: '/about' });
    expect(await api.sql(`select * from traffic_daily_stats where name = '/about'`)).toHaveLength(0);
    for (const { path, title } of Object.values(STATIC_PAGES))
      expect(await api.sql('select private.page_title($1) as title', [path])).toEqual([{ title }]);
  });

  test("takes its country from the platform's header, else the time zone", async () => {
    await visit({ timeZone: 'Asia/Tokyo' }, { 'cf-ipcountry': 'FR' });
    await visit({ timeZone: 'Asia/Tokyo' }, { 'cf-ipcountry': 'T1' });
    for (const timeZone of ['Asia/Calcutta', 'Europe/Oslo', 'UTC', 'constructor', 'Mars/Olympus'])
      await visit({ timeZone });
    expect((await rows('sessions')).map((row) => row.country_code)).toEqual([
      'FR',
      'JP',
      'IN',
      'NO',
      'XX',
      'XX',
      'XX',
    ]);
  });

  test('clears old rows away, and they stay in the top five', async () => {
    await api.sql(`
      insert into sessions (country_code, created_at, last_seen_at)
      select code, now() - interval '8 days', now() - interval '8 days'
      from unnest('{BR,CA,DE,FR,IN,US,XX}'::text[]) with ordinality as c (code, n), generate_series(1, n)`);
    await visit({ timeZone: 'America/New_York' });
    expect(await rows('sessions')).toHaveLength(1);
    const { top_countries } = await ok(api.anon.rpc('get_overview'));
    expect(top_countries.map(Object.values).map((each) => each.toSorted().join(' '))).toEqual([
      '7 US',
      '5 IN',
      '4 FR',
      '3 DE',
      '2 CA',
    ]);
  });
});

test('only the admin gets the analytics, deletes what was sent, and changes the theme', async () => {
  const [admin, user] = [await adminClient(api), await api.signUp()];
  const category = await api.addCategory('Charts');
  const tool = await api.addTool({ name: 'Plotter', category_id: category.id, featured: true });
  await ok(api.anon.rpc('record_tool_click', { p_tool_id: tool.id }));
  await api.sql(
    `insert into tool_daily_stats values (private.today() - 29, $1, 7, 2), (private.today() - 30, $1, 100, 100)`,
    [tool.id],
  );
  await api.sql(
    `insert into sessions (country_code, last_seen_at) values ('DE', now()), ('DE', now() - interval '5 minutes')`,
  );
  await Promise.all([write(), submit()]);

  for (const [client, left] of [
    [user, 1],
    [admin, 0],
  ]) {
    for (const table of ['contact_messages', 'tool_submissions']) {
      await ok(client.from(table).delete().gt('id', 0));
      expect(await rows(table)).toHaveLength(left);
    }
  }
  for (const client of [api.anon, user]) {
    expect((await client.rpc('admin_analytics')).error?.code).toBe('42501');
    expect((await client.rpc('admin_visitors_online')).error?.code).toBe('42501');
    const change = await client.from('app_theme').upsert({ name: 'secondary_text_color', value: '#ffffff' });
    expect(change.error?.code).toBe('42501');
  }

  const { days, ...figures } = await ok(admin.rpc('admin_analytics'));
  expect(days).toHaveLength(30);
  expect(days[0]).toMatchObject({ visits: 0, views: 7, clicks: 2, submissions: 0 });
  expect(days[29]).toMatchObject({ visits: 2, views: 1, clicks: 1, submissions: 1 });
  expect(figures).toMatchObject({
    catalogue: { featured: 1, views: 1 },
    clicks_today: 1,
    top_tools: [{ name: 'Plotter', views: 8 }],
    top_categories: [{ name: 'Charts', tools: 1 }],
    top_countries: [{ country_code: 'DE', visits: 2 }],
  });
  expect(await ok(admin.rpc('admin_visitors_online'))).toBe(1);
});

test("deleting, restoring and purging a tool leaves the site's totals as they were", async () => {
  const owner = (name, args?) => ok(api.service.rpc(`admin_${name}`, args));
  const totals = async () => {
    const { catalogue, clicks_today, days } = await owner('analytics');
    const [yesterday, today] = days.slice(-2);
    return [catalogue.views, clicks_today, yesterday.views, yesterday.clicks, today.views, today.clicks];
  };
  await api.sql('truncate tools cascade');
  const { id } = await api.addTool({ views: 107 });
  const click = () => ok(api.anon.rpc('record_tool_click', { p_tool_id: id, p_browser_id: randomUUID() }));
  await api.sql('insert into tool_daily_stats values (private.today() - 1, $1, 7, 2)', [id]);
  await click();

  for (const step of ['delete_tools', 'restore_tools']) {
    await owner(step, { p_ids: [id] });
    expect(await totals()).toEqual([108, 1, 7, 2, 1, 1]);
  }
  await click();
  await owner('delete_tools', { p_ids: [id] });
  await api.sql("update private.trash set deleted_at = now() - interval '31 days'");
  await ok(api.service.rpc('keep_house'));
  expect(await rows('private.trash')).toEqual([]);
  expect(await totals()).toEqual([109, 2, 7, 2, 2, 2]);
});
