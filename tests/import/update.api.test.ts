import Papa from 'papaparse';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { exportTools } from '#data/backup/export-tools.ts';
import { compareFile } from '#data/import/compare-file.ts';
import { runImport } from '#data/import/run-import.ts';
import { undoImport } from '#data/import/undo-import.ts';
import { detectMapping } from '#formats/import/columns/detect-mapping.ts';
import { markUnsafe } from '#formats/import/mark-unsafe.ts';
import { findNewCategories } from '#formats/import/plan/new-categories.ts';
import { PLAIN_IMPORT, planImport } from '#formats/import/plan/plan-import.ts';
import { adminClient } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';
import { preview } from './preview.ts';

const site = await startBackend();
afterAll(() => site.stop());
const { sql } = site;
const admin = await adminClient(site);
const client = {
  rest: admin,
  invoke: (name, body) => ok(admin.functions.invoke(name, { body })),
};

async function compare(text) {
  const { tools, table } = await preview(text);
  return compareFile(admin, { tools: tools.map(markUnsafe), mapping: detectMapping(table) });
}
const planOf = async (text, choices = {}) =>
  planImport((await compare(text)).rows, { ...PLAIN_IMPORT, updates: true, ...choices });
const run = ({ newTools, updates }) =>
  runImport(client, { fileName: 'tools.csv', toolCount: 4, tools: newTools, updates });
const changesOf = ({ updates }) =>
  Object.fromEntries(
    updates.map(({ listed, changes }) => [
      listed.name,
      Object.fromEntries(changes.map(({ field, to }) => [field, to])),
    ]),
  );

/** The export, with these cells changed in the rows of these names. */
async function edited(edits = {}) {
  const { data } = Papa.parse((await exportTools(admin)).csv, { header: true, skipEmptyLines: true });
  return data.map((row) => ({ ...row, ...edits[row.name] }));
}
const csv = (rows) => Papa.unparse(rows);
const tool = async (name) => (await sql('select * from tools where name = $1', [name]))[0];
const state = () =>
  sql(`select to_jsonb(t) - '{updated_at,created_at}'::text[] as tool,
    array(select replacement_id from tool_replacements where tool_id = t.id) as replacements from tools t order by id`);

const SOURCE = { url: 'https://quill.example.com/pricing', quote: 'From $19 a month' };

beforeEach(async () => {
  await sql('delete from tools');
  await sql('delete from categories');
  await sql('delete from audit_log');
  const [writing, audio] = [await site.addCategory('Writing'), await site.addCategory('Audio')];
  await site.addTool({
    name: 'Quill',
    url: 'https://quill.example.com/?ref=partner',
    description: '=SUM(A1) and "more", café 智',
    detailed_description: '- One\r\n- Two',
    category_id: writing.id,
    other_category_ids: [audio.id],
    key_features: ['Fast, cheap', '+1 more'],
    pricing: '$20',
    launch_date: '2023-03',
    starting_price: 19,
    price_currency: 'USD',
    price_period: 'month',
    sources: { starting_price: SOURCE },
    fact_checks: { starting_price: { confirmed_on: '2026-01-02' } },
    views: 7,
    rating_spread: [0, 0, 0, 1, 2],
  });
  await site.addTool({
    name: '007',
    url: 'https://bit.ly/agent',
    launch_date: '2024-02-03',
    logo: '/up/a.png',
  });
  await site.addTool({
    name: 'Soon',
    url: 'https://soon.example.com',
    is_draft: true,
    publish_on: '2099-05-06',
  });
  const gone = await site.addTool({ name: 'Gone', url: 'https://gone.example.com' });
  await ok(
    admin.rpc('admin_discontinue_tool', {
      p_tool_id: gone.id,
      p_replacement_ids: [(await tool('Quill')).id],
    }),
  );
});

test('the export changes nothing, also after a spreadsheet has saved it', async () => {
  const asExported = await planOf((await exportTools(admin)).csv, { clearsEmpty: true });
  expect(asExported.unchanged.map(({ notes }) => notes)).toEqual([[], [], [], []]);

  const rows = await edited({
    Quill: {
      pricing: '$20.00 ',
      launch_date: 'Mar-23',
      starting_price: '19,00',
      description: '=SUM(A1) and "more", café ?',
    },
    '007': { name: '7', launch_date: '2/3/2024', featured: 'FALSE' },
    Soon: { publish_on: '5/6/2099', is_draft: 'WAHR' },
  });
  const resaved = await planOf(Buffer.from(Papa.unparse(rows, { delimiter: ';' }), 'latin1'), {
    clearsEmpty: true,
  });
  expect([changesOf(resaved), resaved.unchanged.length]).toEqual([{}, 4]);
});

test('an update is made once, logged and undone whole', async () => {
  const before = await state();
  const file = csv(
    await edited({
      Quill: { starting_price: '24.5', url: 'https://quill.example.org/', category: 'Audio\nText > Letters' },
      '007': { discontinued: 'yes', replaced_by: 'https://soon.example.com' },
      Soon: { is_draft: 'no' },
      Gone: { discontinued: 'no' },
    }),
  );
  const plan = await planOf(file);
  const { id, updated } = await run(plan);
  expect(updated).toBe(4);
  expect(await tool('Quill')).toMatchObject({
    id: before[0].tool.id,
    url: 'https://quill.example.org/',
    starting_price: 24.5,
    sources: { starting_price: { url: SOURCE.url, quote: '' } },
    views: 7,
    rating_count: 3,
  });
  expect(await sql('select name from tools where listed order by id')).toEqual([
    { name: 'Quill' },
    { name: 'Soon' },
    { name: 'Gone' },
  ]);
  expect((await state()).map(({ replacements }) => replacements)).toEqual([
    [],
    [(await tool('Soon')).id],
    [],
    [],
  ]);
  expect(await sql('select to_price from price_changes')).toMatchObject([{ to_price: { amount: 24.5 } }]);
  expect(
    await sql("select row_count, items from audit_log where label = 'tools.csv' and subject = 'tool'"),
  ).toMatchObject([
    {
      row_count: 4,
      items: expect.arrayContaining([
        { name: 'Quill', changes: expect.objectContaining({ starting_price: [19, 24.5] }) },
      ]),
    },
  ]);

  // The reply was lost, and later the file is imported again. The old quote must not come back for the new price.
  const [{ listed }] = plan.updates;
  const updates = [{ id: listed.id, version: listed.version, values: { starting_price: 24.5 } }];
  expect((await client.invoke('import-tools', { importId: id, tools: [], updates })).outcomes).toEqual([
    { status: 'updated' },
  ]);
  expect((await planOf(file)).unchanged).toHaveLength(4);
  expect((await ok(admin.rpc('admin_list_imports')))[0]).toMatchObject({
    updated_count: 4,
    live_update_count: 4,
  });

  expect(await undoImport(admin, id)).toEqual({ moved: 0, reverted: 4, kept: [] });
  expect(await state()).toEqual(before);
  expect(await sql('select count(*)::integer from price_changes')).toEqual([{ count: 0 }]);
  expect(await sql('select name from categories order by id')).toEqual([
    { name: 'Writing' },
    { name: 'Audio' },
  ]);
});

test('neither an update nor its undo overwrites a later edit', async () => {
  const plan = await planOf(
    csv(
      await edited({
        Quill: { starting_price: '25', company: 'Acme', url: 'quill.example.org' },
        Gone: { company: 'Acme' },
      }),
    ),
  );
  await sql("update tools set description = 'Edited' where name = 'Gone'");
  const { id, refused } = await run(plan);
  expect(refused).toMatchObject([
    { tool: { name: 'Gone' }, reason: expect.stringContaining('edited after the preview') },
  ]);

  await sql("update tools set price_period = 'year' where name = 'Quill'");
  await site.addTool({ name: 'Squatter', url: 'https://quill.example.com' });
  expect((await undoImport(admin, id)).kept).toEqual([{ name: 'Quill', fields: ['starting_price', 'url'] }]);
  expect(await tool('Quill')).toMatchObject({
    company: null,
    starting_price: 25,
    sources: { starting_price: { quote: '' } },
  });
});

test('the owner chooses the columns, and whether an empty cell clears', async () => {
  const file = csv(
    await edited({
      Quill: { name: '', pricing: '', company: 'Acme', has_api: 'perhaps', starting_price: 'ask' },
    }),
  );
  expect(changesOf(await planOf(file))).toEqual({ Quill: { company: 'Acme' } });
  expect(changesOf(await planOf(file, { clearsEmpty: true, omitted: ['company'] }))).toEqual({
    Quill: { pricing: null },
  });
  expect(await planOf(file, { updates: false })).toMatchObject({
    updates: [],
    newTools: [],
    duplicates: { length: 4 },
  });
  // Another program's file is matched by address, and says nothing of the columns that it lacks.
  expect(
    changesOf(await planOf('Website,Price\nwww.quill.example.com,€9 a year', { clearsEmpty: true })),
  ).toEqual({
    Quill: { pricing: '€9 a year', starting_price: 9, price_currency: 'EUR', price_period: 'year' },
  });
});

test('an id counts only for the tool that was exported', async () => {
  const [quill, , soon, gone] = await edited();
  const foreign = {
    ...soon,
    name: 'Other',
    url: 'other.example.com',
    toolatlas_id: soon.toolatlas_id.replace(/-\w+/, '-0'),
  };
  const copy = { ...quill, name: 'Copy', url: 'copy.example.com' };
  const plan = await planOf(csv([foreign, copy, quill, { ...gone, url: 'https://bit.ly/x' }]));
  expect(plan).toMatchObject({
    newTools: [{ name: 'Other' }, { name: 'Copy' }],
    updates: [],
    refused: [{ reason: expect.stringContaining('Suspicious') }],
  });
});

test('the server judges each update itself', async () => {
  const importId = await ok(admin.rpc('admin_begin_import', { p_file_name: 'a.csv', p_tool_count: 1 }));
  const [{ id, version }] = await ok(admin.rpc('admin_match_tools', { p_urls: ['soon.example.com'] }));
  const before = await state();
  for (const [values, reason] of [
    [{ url: 'https://192.0.2.1/' }, 'Direct IP'],
    [{ url: 'www.gone.example.com' }, 'Already listed as Gone.'],
    [{ starting_price: 5 }, 'needs its currency'],
    [{ name: '' }, 'name: '],
    [{ views: 9, sponsored: true, safety_verdict: 'verified' }, 'no values'],
  ]) {
    const { outcomes } = await client.invoke('import-tools', {
      importId,
      tools: [],
      updates: [{ id, version, values }],
    });
    expect(outcomes).toEqual([{ status: 'skipped', reason: expect.stringContaining(reason) }]);
  }
  expect(await state()).toEqual(before);
});

test('an export carries drafts, categories, sources and replacements to an empty site', async () => {
  await sql("delete from tools where name = '007'");
  await sql("update tools set url = 'https://quill.example.com/' where name = 'Quill'");
  const rows = await edited();
  await sql('delete from tools');
  await sql('delete from categories');
  await run(await planOf(csv(rows.toReversed())));
  const byName = (all) =>
    Object.fromEntries(all.map((row) => [row.name, { ...row, toolatlas_id: '', detailed_description: '' }]));
  expect(byName(await edited())).toEqual(byName(rows));
});

test('a plan holds back undescribed tools, and offers near categories', async () => {
  const { rows, categories } = await compare(
    'url,description,category\na.example.com,Writes,AI Writing Tools\nb.example.com,,Coding\nc.example.com,,coding\nd.example.com,,Code\ne.example.com,,AUDIO\nf.example.com,,Video > Editors',
  );
  expect(
    findNewCategories(planImport(rows, PLAIN_IMPORT), categories).map(({ name, count, near }) => [
      name,
      count,
      near,
    ]),
  ).toEqual([
    ['Coding', 2, undefined],
    ['AI Writing Tools', 1, 'Writing'],
    ['Code', 1, 'Coding'],
    ['Video', 1, undefined],
    ['Video > Editors', 1, undefined],
  ]);
  await run(
    planImport(rows.slice(0, 2), {
      ...PLAIN_IMPORT,
      drafts: 'undescribed',
      renames: new Map([['AI Writing Tools', 'Writing']]),
    }),
  );
  expect(
    await sql(
      "select t.name, is_draft, c.name as category from tools t join categories c on c.id = category_id where t.name like '_.example.com' order by 1",
    ),
  ).toEqual([
    { name: 'a.example.com', is_draft: false, category: 'Writing' },
    { name: 'b.example.com', is_draft: true, category: 'Coding' },
  ]);
});
