import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { restoreBackup } from '#data/backup/restore-backup.ts';
import { parseBackup } from '#formats/backup/parse-backup.ts';
import { postFunction } from '../support/admin.ts';
import { ok } from '../support/clients.ts';
import { OWNER, readFixture, RELEASES, USER } from './fixture.ts';
import { missingRows } from './missing-rows.ts';
import { startOnRelease } from './released-database.ts';

const BO = '00000000-0000-4000-8000-000000000002';
const ZOES_REVIEW = { user_name: 'Zoë', rating: 5, title: 'Good', content: 'It writes well.' };
const BOS_REVIEW = { user_name: 'Bo', rating: 2, content: 'Too slow for me.' };
const RATED = {
  average_rating: 3.5,
  rating_spread: [0, 1, 0, 0, 1],
  safety: { verdict: 'verified', score: 90 },
};
const FACTS = {
  detailed_description: 'Two lines,\nwith "quotes", a \\ and 日本語.',
  tags: ['drafts', 'a, b'],
  pricing: '€9 a month',
  launch_date: '2024-03',
  open_source: false,
  platforms: ['web', 'ios'],
  category: 'Writing',
};

describe.each(RELEASES)('release %s', (release) => {
  const backup = parseBackup(readFixture(release, 'backup.json'));
  const { 'private.trash': entries, 'private.trash_rows': dependents, ...liveTables } = backup.tables;
  let site;
  let admin;
  const visitor = (name, args?) => ok(site.anon.rpc(name, args));
  const owner = (name, args?) => ok(admin.rpc(`admin_${name}`, args));

  beforeAll(async () => {
    site = await startOnRelease(release);
    const { body } = await postFunction(site, 'admin-login', OWNER);
    admin = site.client(site.backend.keys.publishableKey, {
      headers: { Authorization: `Bearer ${body.access_token}` },
    });
  });
  afterAll(() => site.stop());

  async function restore() {
    await owner('delete_category', { p_id: 1, p_tool_count: 4 });
    expect(await restoreBackup({ rest: admin }, backup, { replace: true })).toBe(0);
  }

  describe.each([
    ['its database, upgraded,', async () => {}],
    ['its backup, restored,', restore],
  ])('%s', (_, prepare) => {
    beforeAll(prepare);

    test('has every value of every row', async () => {
      expect(await missingRows(site, backup.schemaVersion, liveTables)).toEqual([]);
    });

    test('shows visitors what it did', async () => {
      const { tools } = await visitor('list_tools');
      expect(tools.map(({ name }) => name).toSorted()).toEqual(['Ledger', 'Quill', 'Reel', 'Sift', 'Vetted']);
      expect((await visitor('list_tools', { p_search: 'nib' })).tools).toMatchObject([{ name: 'Quill' }]);
      expect(await visitor('get_tool', { p_tool_id: 1 })).toMatchObject({
        ...FACTS,
        ...RATED,
        views: 2,
        bookmark_count: 2,
      });
      expect(await visitor('get_tool', { p_tool_id: 3 })).toMatchObject({
        listed: false,
        replacements: [{ name: 'Quill' }],
      });
      expect(await visitor('get_tool', { p_tool_id: 7 })).toMatchObject({
        safety: { verdict: 'verified', score: 95 },
      });
      expect(await visitor('list_reviews', { p_tool_id: 1, p_browser_id: BO })).toMatchObject({
        reviews: [ZOES_REVIEW],
        mine: { status: 'waiting' },
      });
      expect((await visitor('get_overview')).theme.secondary_text_color).toBe('#aabbcc');
    });

    test('signs the user in to their bookmarks', async () => {
      const user = site.from('192.0.2.1');
      await ok(user.auth.signInWithPassword(USER));
      expect((await ok(user.rpc('sync_bookmarks'))).ids).toEqual([2, 1]);
    });

    test('shows the owner what it did', async () => {
      const [{ day }] = liveTables['public.sponsor_daily_stats'];
      expect((await owner('sponsor_report', { p_from: day, p_to: day })).sponsors).toMatchObject([
        {
          name: 'Reel',
          sponsored: true,
          status: 'running',
          booking_id: expect.any(Number),
          impressions: 2,
          clicks: 1,
        },
      ]);
      const { reviews } = await owner('list_reviews', { p_status: 'waiting' });
      expect(reviews.map(({ content }) => content).toSorted()).toEqual(['Cuts cleanly.', BOS_REVIEW.content]);
      expect(await ok(admin.from('contact_messages').select())).toMatchObject([
        { name: 'Ada', email: 'ada@mail.example', message: 'Please list more video tools.' },
      ]);
      expect((await owner('list_submissions')).submissions).toMatchObject([{ name: 'Sketch' }]);
      expect(await owner('list_imports')).toMatchObject([{ file_name: 'tools.csv', live_count: 2 }]);
      expect((await owner('list_trash')).lines).toMatchObject([
        { kind: 'category', name: 'Audio', tool_count: 2 },
        { kind: 'tool', name: 'Binned', url: 'https://binned.example/' },
      ]);
    });

    test('gives back all that is in its trash', async () => {
      const totals = async () => {
        const { catalogue, clicks_today, days } = await owner('analytics');
        return { views: catalogue.views, clicks_today, days };
      };
      const before = await totals();
      const tools = [...liveTables['public.tools'], ...entries.map(({ data }) => data)];
      expect(before.views).toBe(tools.reduce((sum, { views = 0 }) => sum + views, 0));
      expect(await owner('restore_tools', { p_ids: [4] })).toMatchObject({ restored: 1 });
      expect(await owner('restore_group', { p_kind: 'category', p_id: 3 })).toMatchObject({ restored: 2 });
      expect(await totals()).toEqual(before);

      expect(await visitor('get_tool', { p_tool_id: 4 })).toMatchObject({
        name: 'Binned',
        ...FACTS,
        ...RATED,
      });
      expect(await visitor('get_tool', { p_tool_id: 5 })).toMatchObject({
        name: 'Hum',
        category: 'Audio',
        ...RATED,
      });
      expect((await visitor('list_reviews', { p_tool_id: 4 })).reviews).toMatchObject([ZOES_REVIEW]);
      const waiting = await owner('list_reviews', { p_status: 'waiting', p_search: 'Binned' });
      expect(waiting.reviews).toMatchObject([BOS_REVIEW]);

      const trashed = {};
      for (const { kind, table_name = kind === 'tool' ? 'public.tools' : 'public.categories', data } of [
        ...entries,
        ...dependents,
      ]) {
        (trashed[table_name] ??= []).push(data);
      }
      expect(await missingRows(site, backup.schemaVersion, trashed)).toEqual([]);
    });

    test('can undo its import, and gives a new tool a new id', async () => {
      expect(await owner('undo_import', { p_id: 1 })).toMatchObject({ moved: 2, remaining: 0 });
      expect((await site.addTool()).id).toBeGreaterThan(9);
    });
  });
});
