import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createBackup } from '#data/backup/create-backup.ts';
import { exportTools } from '#data/backup/export-tools.ts';
import { restoreBackup } from '#data/backup/restore-backup.ts';
import { backupText } from '#formats/backup/backup-text.ts';
import { withoutOrphans } from '#formats/backup/check-backup.ts';
import { parseBackup } from '#formats/backup/parse-backup.ts';
import { adminClient } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';
import { dumpTables } from '../support/dump-tables.ts';

const site = await startBackend();
const target = await startBackend();
afterAll(() => Promise.all([site.stop(), target.stop()]));
const { sql, anon, service } = site;
const admin = await adminClient(site);
const user = await site.signUp();

// Six tools, in two categories, five of them added by an import and one updated.
beforeAll(async () => {
  await site.addCategory('Writing');
  await site.addTool();
  const importId = await ok(admin.rpc('admin_begin_import', { p_file_name: 'tools.csv', p_tool_count: 5 }));
  const tools = Array.from('abcde', (name) => ({ name, url: `${name}.example.com`, category: 'Letters' }));
  const [{ id, version }] = await ok(admin.rpc('admin_match_tools', { p_ids: [1] }));
  const updates = [{ id, version, values: { company: 'Acme' } }];
  await ok(admin.functions.invoke('import-tools', { body: { importId, tools, updates } }));
});

// No page or batch of a backup, a restore or an export holds more than 1,000 rows.
describe('a backup', () => {
  let text;
  let leftOut;

  test(
    'of 1,010 tools with reviews restores to an equal database, even after an interruption',
    { timeout: 300_000 },
    async () => {
      await sql(`insert into tools (name, url, description, category_id, tags, rating, views)
      select 'Tool ' || n, 'https://t' || n || '.example.com', E'=1+1 "né"\\n' || n, (select min(id) from categories),
        array['a,b', 'NULL'], 4.5, n from generate_series(1, 1010) n`);
      await sql(
        'insert into tool_reviews (tool_id, rating) select id, 1 + id % 5 from tools, generate_series(1, 2)',
      );
      await sql(`insert into private.bookmarkers select 1, 'browser ' || n from generate_series(1, 1001) n`);
      await sql(`insert into url_safety_scans (tool_id, is_safe, security_score, scan_type)
      values (1, true, 95, 'ADMIN_OVERRIDE'), (2, false, 10, 'ADMIN_BULK')`);
      await sql("insert into contact_messages (name, email, message) values ('A', 'a@example.com', 'Hello')");
      await ok(
        admin.rpc('admin_save_collection', { p_title: 'For writers', p_picks: [{ tool_id: 1, note: 'Né' }] }),
      );
      await sql("insert into sessions (country_code) values ('SE')");
      await sql("update app_theme set value = '#123456' where name = 'secondary_text_color'");
      await sql('insert into user_bookmarks (user_id, tool_id) values ($1, 1)', [
        (await ok(user.auth.getUser())).user.id,
      ]);
      await ok(anon.rpc('rate_tool', { p_tool_id: 1, p_rating: 5, p_browser_id: randomUUID() }));
      await ok(anon.rpc('record_tool_click', { p_tool_id: 1 }));
      const [{ last }] = await sql('select max(id) as last from tools');
      await site.backend.database.exec(`
        insert into site_settings values ('name', '"Counsel"'); insert into site_texts values ('about', 'Ours.');
        insert into sponsor_offers (place, title) values (1, 'A month'); insert into advertise_settings default values;
        insert into traffic_daily_stats values ('page', current_date, '/', 1);
        insert into private.submission_statuses (submission_id, name, url, submitted_at) values (1, 'New', '', now());
        insert into affiliate_links (tool_id, url) values (1, 'https://a.example'), (${last}, 'https://b.example');
        insert into private.claims (tool_id, email) values (1, 'a@a.example'), (${last}, 'b@b.example')`);
      await sql('select private.trash_tools($1)', [[last]]);

      text = [...backupText(await createBackup({ rest: admin }))].join('');
      expect(text).not.toMatch(/password_1_hash|address_salt|owner@example|\$2a\$/);
      const targetAdmin = await adminClient(target);
      const stopHalfWay = ({ step, done }) => {
        if (step === 'Restoring rows' && done > 200) throw new Error('Unplugged');
      };
      await expect(
        restoreBackup({ rest: targetAdmin }, parseBackup(text), { onProgress: stopHalfWay }),
      ).rejects.toThrow('Unplugged');
      // The bookmark's user has no account there.
      expect(await restoreBackup({ rest: targetAdmin }, parseBackup(text))).toBe(1);

      await target.sql("delete from audit_log where subject = 'backup'");
      // The vocabulary never forgets a word, and sites fall due anew.
      const excluded = await sql('select name from private.backup_exclusions() where not is_derived');
      leftOut = [
        ...excluded.map(({ name }) => name),
        'public.user_bookmarks',
        'private.search_vocabulary',
        'private.site_readings',
      ];
      expect(await dumpTables(target.sql, leftOut)).toEqual(await dumpTables(sql, leftOut));

      const added = await target.addTool();
      expect(added.id).toBe(last + 1);
      expect(await ok(target.anon.rpc('rate_tool', { p_tool_id: added.id, p_rating: 1 }))).toMatchObject({
        rating_count: 1,
      });
      expect(await ok(targetAdmin.rpc('admin_restore_tools', { p_ids: [last] }))).toMatchObject({
        restored: 1,
      });
      expect(
        await target.sql('select from affiliate_links join private.claims using (tool_id)'),
      ).toHaveLength(2);
      expect((await exportTools(service)).count).toBe(1015);
    },
  );

  test('that is damaged or newer is refused before anything is written, and so is a full install', async () => {
    const before = await dumpTables(target.sql, leftOut);
    const whole = JSON.parse(text);
    const tables = {
      'public.categories': whole.tables['public.categories'],
      'public.tools': whole.tables['public.tools'].slice(0, 2),
    };
    const review = { id: 1, tool_id: 1, rating: 5 };
    const restore = async (change, replace = true) =>
      restoreBackup({ rest: target.service }, parseBackup(JSON.stringify({ ...whole, tables, ...change })), {
        replace,
      });
    const withRows = (name, rows) => ({ tables: { ...tables, [name]: rows } });
    const withReviews = (...rows) => withRows('public.tool_reviews', rows);

    expect(() => parseBackup(text.slice(0, -100))).toThrow('not valid JSON');
    for (const [change, message] of [
      [{ format: 'other' }, 'not a ToolAtlas backup'],
      [{ version: 3 }, 'newer ToolAtlas (format version 3)'],
      [{ schemaVersion: 9999 }, 'newer ToolAtlas (schema version 9999)'],
      [{ tables: {} }, 'public.tools is missing'],
      [{ sequences: { 'public.tools.id': 2 ** 40 } }, 'a sequence is out of range'],
      [withRows('public.robots', []), 'it has the table public.robots'],
      [withRows('private.owner', [{}]), 'it has the table private.owner'],
      [
        withRows('public.categories', [
          ...tables['public.categories'],
          { id: 99, name: 'writing', slug: 'w' },
        ]),
        'duplicate key',
      ],
      [withReviews({ ...review, mood: 1 }), 'it has the column public.tool_reviews.mood'],
      [withReviews(review, review), 'the same id'],
      [withReviews({ ...review, tool_id: 77 }), 'refers to a missing row of public.tools'],
      [withReviews({ ...review, rating: 6 }), 'tool_reviews_rating_check'],
      [withReviews({ ...review, rating: 'five' }), 'invalid input syntax'],
      [withReviews({ ...review, title: '\0' }), 'not valid JSON'],
    ]) {
      await expect(restore(change)).rejects.toThrow(message);
    }
    await expect(restore({}, false)).rejects.toMatchObject({
      status: 409,
      message: 'This install is not empty.',
    });
    expect(await dumpTables(target.sql, leftOut)).toEqual(before);

    await restore(withReviews(review));
    expect((await ok(target.anon.rpc('get_overview'))).tool_count).toBe(1);
  });

  test('leaves out what refers to a tool that came while it was being made', async () => {
    const tables = {
      'public.tools': [{ id: 1, category_id: 5 }],
      'public.tool_reviews': [{ id: 1, tool_id: 2 }],
      'private.review_authors': [{ review_id: 1 }],
    };
    expect(
      withoutOrphans({ 'public.categories': [], ...tables }, await ok(admin.rpc('admin_backup_plan'))),
    ).toMatchObject({
      'public.tools': [{ id: 1, category_id: null }],
      'public.tool_reviews': [],
      'private.review_authors': [],
    });
  });

  test('can carry every table: each has a primary key, and none refers to itself', async () => {
    const unfit = await sql(`select t::text from private.backup_tables() t
      where private.primary_key(t) is null or exists (select from private.foreign_keys() where child = t and parent = t)`);
    expect(unfit).toEqual([]);
  });
});
