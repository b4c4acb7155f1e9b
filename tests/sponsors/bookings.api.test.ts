import { describe, expect, it } from 'vitest';
import { ok } from '../support/clients.ts';
import {
  admin,
  book,
  booking,
  click,
  codeOf,
  DECEMBER,
  isLabelled,
  JANUARY,
  kit,
  outline,
  owner,
  report,
  setToday,
  tool,
  useSellingSite,
} from './site.ts';

useSellingSite();

const setReleased = ([p_starts_on, p_ends_on]) =>
  owner('set_sponsorship', { p_tool_id: tool.id, p_starts_on, p_ends_on });
const write = (values) => ok(kit.service.from('tools').update(values).eq('id', tool.id));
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
