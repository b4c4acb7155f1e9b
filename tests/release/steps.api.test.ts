import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { createBackup } from '#data/backup/create-backup.ts';
import { restoreBackup } from '#data/backup/restore-backup.ts';
import { parseBackup } from '#formats/backup/parse-backup.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';
import { dumpTables } from '../support/dump-tables.ts';
import { readFixture } from './fixture.ts';

const whole = parseBackup(readFixture('v1', 'backup.json'));
// Each table costs two calls a restore, so only those that the trials touch are kept.
const TOUCHED = /\.(categories|tools|tool_(reviews|reports|clicks)|url_safety_logs|trash(_rows)?)$/;
const backup = {
  ...whole,
  // Not settled, since the trials rename tables and leave the functions that name them as they are.
  version: 2,
  tables: Object.fromEntries(Object.entries(whole.tables).filter(([name]) => TOUCHED.test(name))),
};

/** Migrations that might be written one day. `read` asks for what the change touches, once tool 4 is back. */
const TRIALS = [
  {
    name: 'a renamed table',
    change: 'alter table public.tool_reviews rename to ratings',
    undo: 'alter table public.ratings rename to tool_reviews',
    step: "'public.tool_reviews', p_renamed_to => 'public.ratings'",
    unknown: 'table public.tool_reviews',
    read: 'select rating as value from public.ratings where tool_id in (1, 4) order by id',
    values: [5, 2, 5, 2],
  },
  {
    name: 'a renamed column',
    change: 'alter table public.tools rename launch_date to launched',
    undo: 'alter table public.tools rename launched to launch_date',
    step: `'public.tools', p_columns => '{"launch_date": "launched"}'`,
    unknown: 'column public.tools.launch_date',
    read: 'select launched as value from public.tools where id in (1, 4)',
    values: ['2024-03', '2024-03'],
  },
];

let site;
let version;
beforeAll(async () => {
  site = await startBackend();
  ({ schemaVersion: version } = await ok(site.service.rpc('admin_backup_plan')));
});
afterAll(() => site.stop());

const restore = (file = backup) => restoreBackup({ rest: site.service }, file, { replace: true });
const restoreTool = () => site.service.rpc('admin_restore_tools', { p_ids: [4] });
const addStep = (step) => site.sql(`select private.add_upgrade_step(${step})`);
const values = async (query) => (await site.sql(query)).map(({ value }) => value);

afterEach(() => site.sql('delete from private.upgrade_steps where version > $1', [version]));

describe.each(TRIALS)('after $name', (trial) => {
  beforeEach(async () => {
    await restore();
    await site.sql(trial.change);
    return () => site.sql(trial.undo);
  });

  test('the trash and an older backup are refused, with nothing lost, until the step is there', async () => {
    const before = await dumpTables(site.sql);
    expect((await restoreTool()).error).toMatchObject({
      code: 'PT422',
      message: `This cannot be restored: the database has no ${trial.unknown}, and no upgrade step says what became of it.`,
    });
    await expect(restore()).rejects.toThrow(`it has the ${trial.unknown}, which this database lacks`);
    expect(await dumpTables(site.sql)).toEqual(before);

    await addStep(trial.step);
    await ok(restoreTool());
    expect(await values(trial.read)).toEqual(trial.values);

    await restore();
    await ok(restoreTool());
    expect(await values(trial.read)).toEqual(trial.values);
  });
});

test("a program that knows only the first release's arguments and names restores its backup", async ({
  onTestFinished,
}) => {
  const [trial] = TRIALS;
  const { tables: order } = await ok(site.service.rpc('admin_backup_plan'));
  await site.sql(trial.change);
  onTestFinished(() => site.sql(trial.undo));
  const call = (name, args) => ok(site.service.rpc(`admin_${name}`, args));
  const p_backup = backup.createdAt;
  const p_sequences = { 'public.tool_reviews.id': 500 };
  const begin = (p_tables) => call('begin_restore', { p_backup, p_tables, p_sequences, p_replace: true });

  await expect(begin(Object.keys(backup.tables))).rejects.toThrow('no table named public.tool_reviews');
  await expect(begin(['public.tools', 'public.categories'])).rejects.toThrow(
    'no table named public.tool_reviews',
  );
  await addStep(trial.step);
  await begin(Object.keys(backup.tables));
  for (const { name: p_table } of order.filter(({ name }) => backup.tables[name]?.length)) {
    await call('check_backup_rows', { p_table, p_rows: backup.tables[p_table] });
    await call('restore_rows', { p_backup, p_table, p_rows: backup.tables[p_table] });
  }
  const stray = { p_backup, p_table: 'public.categories', p_rows: [{ id: 9, name: 'Moods', mood: 1 }] };
  await expect(call('restore_rows', stray)).rejects.toThrow('no column public.categories.mood');
  await call('finish_restore', { p_backup });

  await ok(restoreTool());
  expect(await values(trial.read)).toEqual(trial.values);
  expect(await values("select nextval('public.tool_reviews_id_seq')::integer as value")).toEqual([501]);
});

test('steps run in order and once, and can reshape rows, rename a reference and drop things', async ({
  onTestFinished,
}) => {
  const { exec } = site.backend.database;
  await exec(`
    alter table public.url_safety_logs rename tool_id to about_id;
    select private.add_upgrade_step('public.url_safety_logs', p_columns => '{"tool_id": "about_id", "validated_by": null}');
    select private.add_upgrade_step('public.url_safety_logs', p_reshape => $$ data || jsonb_build_object('validated_url', data ->> 'about_id') $$);
    select private.add_upgrade_step('public.tool_reports', p_reshape => $$ data || jsonb_build_object('note', data ->> 'note' || '!') $$);
    select private.add_upgrade_step('public.tool_clicks', p_is_dropped => true);`);
  onTestFinished(() => exec('alter table public.url_safety_logs rename about_id to tool_id'));

  await restore();
  await restore(await createBackup({ rest: site.service }));
  await ok(restoreTool());
  expect(await values('select note as value from public.tool_reports')).toEqual([
    'The price is old.!',
    'The price is old.!',
  ]);
  expect(
    await site.sql(
      'select about_id, validated_url, validated_by from public.url_safety_logs where id in (1, 4) order by id',
    ),
  ).toEqual([
    { about_id: 1, validated_url: '1', validated_by: null },
    { about_id: 4, validated_url: null, validated_by: null },
  ]);
  expect(await site.sql('select from public.tool_clicks')).toEqual([]);
});
