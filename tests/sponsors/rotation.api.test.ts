import { expect, it, onTestFinished, vi } from 'vitest';
import { listMirror } from '#data/offline/list-mirror.ts';
import { ok } from '../support/clients.ts';
import { kit, setToday, tool, useSellingSite } from './site.ts';

useSellingSite();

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
