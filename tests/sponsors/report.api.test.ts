import { beforeEach, describe, expect, it } from 'vitest';
import { createBackup } from '#data/backup/create-backup.ts';
import { restoreBackup } from '#data/backup/restore-backup.ts';
import { ok } from '../support/clients.ts';
import {
  admin,
  book,
  click,
  codeOf,
  DECEMBER,
  isLabelled,
  JANUARY,
  kit,
  outline,
  owner,
  report,
  tool,
  useSellingSite,
} from './site.ts';

useSellingSite();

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
