import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createBackup } from '#data/backup/create-backup.ts';
import { restoreBackup } from '#data/backup/restore-backup.ts';
import { listMirror } from '#data/offline/list-mirror.ts';
import { adminClient } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';

const DECEMBER = ['2030-12-01', '2030-12-31'];
const JANUARY = ['2031-01-01', '2031-01-31'];

let kit, admin, tool;
const setToday = (day) =>
  kit.sql(
    `create or replace function private.today() returns date language sql stable as $$ select date '${day}' $$`,
  );

beforeAll(async () => {
  kit = await startBackend();
  admin = await adminClient(kit);
});
beforeEach(async () => {
  await kit.backend.database.exec(
    'delete from tools; delete from sponsor_bookings; delete from sponsor_buyers; delete from private.trash',
  );
  await setToday('2030-12-10');
  tool = await kit.addTool({ name: 'Quill' });
});
afterAll(() => kit.stop());

const owner = (name, args?) => ok(admin.rpc(`admin_${name}`, args));
const codeOf = async (call) => (await call).error?.code;
const booking = ([p_starts_on, p_ends_on], more = {}) =>
  admin.rpc('admin_save_booking', { p_tool_id: tool.id, p_starts_on, p_ends_on, ...more });
const book = (days, more?) => ok(booking(days, more));
const setReleased = ([p_starts_on, p_ends_on]) =>
  owner('set_sponsorship', { p_tool_id: tool.id, p_starts_on, p_ends_on });
const write = (values) => ok(kit.service.from('tools').update(values).eq('id', tool.id));
const click = ({ id } = tool) =>
  ok(kit.anon.rpc('record_sponsor_events', { p_clicked: [id], p_browser_id: randomUUID() }));
const isLabelled = async ({ id } = tool) => (await ok(kit.anon.rpc('get_tool', { p_tool_id: id }))).sponsored;
const report = async ([p_from, p_to] = ['2030-01-01', '2031-12-31']) =>
  (await owner('sponsor_report', { p_from, p_to })).sponsors;
const outline = async (period?) =>
  (await report(period)).map(({ status, first_day, ends_on, clicks }) => [
    status,
    first_day,
    ends_on,
    clicks,
  ]);
async function columns() {
  const row = await ok(kit.service.from('tools').select().eq('id', tool.id).single());
  return [row.sponsored, row.sponsor_starts_on?.slice(0, 10), row.sponsor_ends_on?.slice(0, 10)];
}

describe('a booking', () => {
  it.each([
    ['admin_save_booking', book],
    ['admin_set_sponsorship', setReleased],
  ])(
    'for January, by %s, leaves December and its figures, and follows it with no scheduler',
    async (_, add) => {
      await add(DECEMBER);
      await click();
      await add(JANUARY);
      expect(await isLabelled()).toBe(true);
      expect(await columns()).toEqual([true, ...DECEMBER]);
      expect(await outline()).toEqual([
        ['running', ...DECEMBER, 1],
        ['scheduled', ...JANUARY, 0],
      ]);

      await setToday('2031-01-01');
      expect(await isLabelled()).toBe(true);
      expect((await ok(kit.anon.rpc('list_tools'))).tools[0].sponsored).toBe(true);
      await click();
      await click();
      await ok(kit.service.rpc('keep_house'));
      expect(await columns()).toEqual([true, ...JANUARY]);
      await setToday('2031-02-01');
      expect(await isLabelled()).toBe(false);
      expect(await outline()).toEqual([
        ['ended', ...DECEMBER, 1],
        ['ended', ...JANUARY, 2],
      ]);
    },
  );

  it.each([
    ['admin_end_booking', (p_id) => owner('end_booking', { p_id })],
    ['admin_end_sponsorship', () => owner('end_sponsorship', { p_tool_id: tool.id })],
    ['a write to the table', () => write({ sponsored: false })],
  ])('keeps its dates when ended by %s, and the next one stands', async (_, end) => {
    const id = await book(DECEMBER);
    await book(JANUARY);
    await click();
    await end(id);
    expect(await isLabelled()).toBe(false);
    expect(await report()).toMatchObject([
      { status: 'scheduled' },
      { status: 'ended', starts_on: DECEMBER[0], ends_on: DECEMBER[1], stopped_on: '2030-12-10', clicks: 1 },
    ]);
  });

  it('is made once when sent twice, and refuses bad input', async () => {
    const sale = { p_buyer: 'Ink Ltd', p_price: 199.5, p_currency: 'EUR' };
    const id = await book(DECEMBER, sale);
    expect(await book(DECEMBER, sale)).toBe(id);
    await click();
    expect((await booking(['2030-12-31', null])).error).toMatchObject({
      code: 'PT409',
      message: 'Quill is already booked from Dec 1, 2030 to Dec 31, 2030.',
    });
    expect(await codeOf(booking(JANUARY, { p_tool_id: null, p_id: id }))).toBe('PT409');
    for (const call of [
      booking(JANUARY.toReversed()),
      booking(['2030-11-01', '2030-11-30']),
      booking(JANUARY, { p_price: 5 }),
      booking(JANUARY, { ...sale, p_price: -1 }),
      booking(JANUARY, { p_buyer: 'x'.repeat(121) }),
    ])
      expect(await codeOf(call)).toBe('PT422');
    expect(await report()).toMatchObject([{ buyer: { name: 'Ink Ltd' }, price: 199.5, currency: 'EUR' }]);
  });

  it('that has lapsed runs for as long again when switched off and on', async () => {
    await book(DECEMBER);
    await setToday('2031-03-01');
    for (const p_sponsored of [false, true]) await owner('update_tools', { p_ids: [tool.id], p_sponsored });
    expect(await outline()).toEqual([
      ['running', '2031-03-01', '2031-03-31', 0],
      ['ended', ...DECEMBER, 0],
    ]);
  });

  it.each([
    [
      'admin_set_sponsorship',
      (p_ends_on) =>
        admin.rpc('admin_set_sponsorship', { p_tool_id: tool.id, p_starts_on: DECEMBER[0], p_ends_on }),
    ],
    [
      'a write to the table',
      (sponsor_ends_on) => kit.service.from('tools').update({ sponsor_ends_on }).eq('id', tool.id),
    ],
  ])('is extended by %s over a later one, unless that was sold', async (_, extend) => {
    await setReleased(DECEMBER);
    await setReleased(JANUARY);
    await book(['2031-03-01', '2031-03-31'], { p_buyer: 'Ink Ltd' });
    expect(await codeOf(extend(null))).toBe('PT409');
    await ok(extend('2031-02-15'));
    expect(await columns()).toEqual([true, DECEMBER[0], '2031-02-15']);
    expect((await report()).map(({ status }) => status)).toEqual(['running', 'scheduled', 'ended']);
  });

  it('is named in the list of tools if it was sold or another follows, so that the switch can ask', async () => {
    const guarded = async () => (await owner('list_tools')).tools[0].guarded_booking?.first_day;
    await setReleased(DECEMBER);
    expect(await guarded()).toBeUndefined();
    await book(JANUARY, { p_buyer: 'Ink Ltd' });
    expect(await guarded()).toBe(DECEMBER[0]);
    await setToday('2031-01-02');
    expect(await guarded()).toBe(JANUARY[0]);
  });

  it('follows the released columns and figures', async () => {
    await book(DECEMBER, { p_buyer: 'Ink Ltd' });
    await write({ sponsored: false });
    await write({ sponsored: true });
    await write({ sponsor_ends_on: '2030-12-20' });
    const figures = () => kit.service.from('sponsor_daily_stats');
    await ok(figures().insert({ day: '2030-12-02', tool_id: tool.id, impressions: 9, clicks: 5 }));
    await ok(figures().update({ clicks: 3 }).eq('tool_id', tool.id));
    expect(await report()).toMatchObject([
      { status: 'running', ends_on: '2030-12-20', buyer: { name: 'Ink Ltd' }, impressions: 9, clicks: 3 },
    ]);

    await write({ sponsor_starts_on: JANUARY[0], sponsor_ends_on: JANUARY[1] });
    expect([await isLabelled(), await columns()]).toEqual([false, [true, ...JANUARY]]);
    expect(await outline()).toEqual([
      ['scheduled', ...JANUARY, 0],
      ['ended', '2030-12-01', '2030-12-20', 3],
    ]);
  });
});

describe('figures survive', () => {
  beforeEach(async () => {
    await book(DECEMBER);
    await click();
  });
  const KEPT = { name: 'Quill', starts_on: DECEMBER[0], impressions: 1, clicks: 1 };

  it('the trash, coming back from it, and its expiry', async () => {
    await owner('delete_tools', { p_ids: [tool.id] });
    expect(await report()).toMatchObject([{ ...KEPT, id: tool.id, is_deleted: true, listed: false }]);
    await owner('restore_tools', { p_ids: [tool.id] });
    expect(await report()).toMatchObject([{ ...KEPT, is_deleted: false }]);
    expect(await isLabelled()).toBe(true);

    await owner('delete_tools', { p_ids: [tool.id] });
    await kit.sql("update private.trash set deleted_at = now() - interval '31 days'");
    await ok(kit.service.rpc('keep_house'));
    expect(await kit.sql('select from private.trash')).toEqual([]);
    expect(await report()).toMatchObject([KEPT]);
  });

  it('an undone import, which the owner can be warned of', async () => {
    const [{ id }] = await kit.sql(
      "insert into imports (file_name, tool_count) values ('a.csv', 1) returning id",
    );
    await kit.sql('insert into private.imported_tools values ($1, $2)', [tool.id, id]);
    expect(await owner('list_open_bookings')).toMatchObject([{ tool_id: tool.id, import_id: id }]);
    expect(await owner('undo_import', { p_id: id })).toMatchObject({ moved: 1 });
    expect(await report()).toMatchObject([KEPT]);
  });

  it('a merge, in which the booking goes to the tool that stays, and back', async () => {
    const kept = await kit.addTool({ name: 'Quill Pro' });
    await owner('merge_tools', { p_ids: [tool.id], p_into_ids: [kept.id] });
    await click(kept);
    expect(await report()).toMatchObject([{ id: kept.id, name: 'Quill Pro', status: 'running', clicks: 2 }]);
    await owner('restore_tools', { p_ids: [tool.id] });
    expect([await isLabelled(), await isLabelled(kept)]).toEqual([true, false]);
    expect(await report()).toMatchObject([{ id: tool.id, name: 'Quill', clicks: 2 }]);
  });

  it('a backup, and one from before bookings gives each run of days its own', async () => {
    const backup = await createBackup({ rest: admin });
    await restoreBackup({ rest: admin }, backup, { replace: true });
    expect(await report()).toMatchObject([KEPT]);

    const { 'public.sponsor_bookings': _, 'public.booking_daily_stats': __, ...tables } = backup.tables;
    tables['public.sponsor_daily_stats'] = ['2030-06-01', '2030-06-03', '2030-09-01', '2030-12-02'].map(
      (day) => ({
        day,
        tool_id: tool.id,
        impressions: 2,
        clicks: 1,
      }),
    );
    await restoreBackup({ rest: admin }, { ...backup, tables }, { replace: true });
    expect(await outline()).toEqual([
      ['running', ...DECEMBER, 1],
      ['ended', '2030-06-01', '2030-06-03', 2],
      ['ended', '2030-09-01', '2030-09-01', 1],
    ]);
  });
});

it('a buyer’s link shows their bookings and no others, until it is replaced', async () => {
  await book(DECEMBER, { p_buyer: 'Ink Ltd' });
  await book(JANUARY, { p_buyer: 'Rival' });
  await book(['2031-02-01', null], { p_buyer: ' Ink  Ltd' });
  await click();
  const [ink] = await owner('list_buyers');
  const read = (p_token) => kit.anon.rpc('get_sponsor_report', { p_token });
  expect(await ok(read(ink.token))).toMatchObject({
    buyer: 'Ink Ltd',
    bookings: [
      { first_day: DECEMBER[0], days: [{ day: '2030-12-10', impressions: 1, clicks: 1 }] },
      { first_day: '2031-02-01', days: [] },
    ],
  });
  await owner('replace_buyer_link', { p_id: ink.id });
  for (const token of [ink.token, 'cut-short', '', null]) expect(await codeOf(read(token))).toBe('PT404');
  expect((await ok(read((await owner('list_buyers'))[0].token))).bookings).toHaveLength(2);
});

it('15 sponsors each lead every page once in 15 days, in every view and in the offline copy', async () => {
  const category = await kit.addCategory('Prose');
  const tools = await kit.addTools(
    Array.from({ length: 45 }, (_, n) => ({
      name: `Essay ${n}`,
      category_id: category.id,
      has_api: true,
      views: n,
      sponsored: n % 3 === 0,
    })),
  );
  const sponsors = tools.filter((_, n) => n % 3 === 0).map(({ id }) => id);
  const mirror = await ok(kit.anon.rpc('get_mirror_tools', { p_ids: [tool, ...tools].map(({ id }) => id) }));
  const views = [
    {},
    { p_page: 2 },
    { p_page: 3 },
    { p_category_id: category.id },
    { p_has_api: true },
    { p_search: 'essay' },
  ];
  const leaders = views.map(() => []);
  onTestFinished(() => vi.restoreAllMocks());

  for (let date = 11; date <= 25; date++) {
    await setToday(`2030-12-${date}`);
    for (const [index, view] of views.entries()) {
      const [leader] = (await ok(kit.anon.rpc('list_tools', view))).tools;
      const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.parse(`2030-12-${date}T23:59Z`));
      const [twin] = listMirror(mirror, view, []).tools;
      clock.mockRestore();
      expect([leader.sponsored, twin.sponsored, twin.id]).toEqual([true, true, leader.id]);
      leaders[index].push(leader.id);
    }
  }
  for (const ids of leaders) expect(ids.toSorted((a, b) => a - b)).toEqual(sponsors);
});

it('the Advertise page has the owner’s offers, and the traffic only if the owner shows it', async () => {
  const page = () => ok(kit.anon.rpc('get_advertising'));
  const save = (p_offers, p_shows_traffic) =>
    admin.rpc('admin_save_advertising', { p_offers, p_shows_traffic });
  await kit.sql(
    "insert into visit_daily_stats values ('2030-11-09', 500), ('2030-11-10', 7), ('2030-12-10', 90)",
  );
  expect(await page()).toEqual({ offers: [], traffic: null });

  const offer = {
    title: 'A month',
    price: '$200',
    description: '',
    payment_url: 'https://pay.example/a?b=1',
  };
  await ok(save([offer], true));
  for (const offers of [
    [{ ...offer, payment_url: 'javascript:alert(1)' }],
    [{}],
    [1],
    {},
    Array(7).fill(offer),
  ])
    expect(await codeOf(save(offers, false))).toBe('PT422');
  expect(await page()).toEqual({ offers: [offer], traffic: { days: 30, visits: 7, tools: 1, sponsors: 0 } });
  await ok(save([offer], false));
  expect((await page()).traffic).toBeNull();
});
