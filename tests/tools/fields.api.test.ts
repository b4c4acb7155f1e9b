// TOOL_FIELDS, held to the database. A new field is tested here without being named.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FACT_FIELDS, FIELD_NAMES, TOOL_FIELDS } from '#domain/tool-fields.ts';
import { TOOL_FILTERS } from '#domain/tool-filters.ts';
import { adminClient } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';

let api;
let admin;
let category;
beforeAll(async () => {
  api = await startBackend();
  admin = await adminClient(api);
  category = await api.addCategory('Writing');
});
afterAll(() => api.stop());

const optionsOf = ({ options }) => (options ? Object.keys(options) : [true, false]);
const invoke = (name, body) => admin.functions.invoke(name, { body });

async function importOne(tool) {
  const importId = await ok(admin.rpc('admin_begin_import', { p_file_name: 'one.csv', p_tool_count: 1 }));
  return (await ok(invoke('import-tools', { importId, tools: [tool] }))).outcomes[0];
}

test('SQL lists the same fields, filters and options', async () => {
  const wanted = Object.entries(TOOL_FIELDS).map(([name, field]) => ({
    name,
    is_fact: field.kind !== 'flag' && name !== 'publish_on' && !field.isSponsorship,
    filter: field.filter?.name ?? null,
    options: field.filter ? optionsOf(field).map(String) : null,
  }));
  for (const filter of TOOL_FILTERS.filter(({ column }) => !(column in TOOL_FIELDS))) {
    wanted.push({
      name: filter.column,
      is_fact: false,
      filter: filter.name,
      options: optionsOf(filter).map(String),
    });
  }
  const listed = await api.sql(
    'select name, is_fact, filter, to_json(options) as options from private.tool_fields()',
  );
  expect(new Set(listed)).toEqual(new Set(wanted));
});

test('the triggers and indexes have followed the list, and no index is rebuilt for nothing', async () => {
  const definitions = `
    select pg_get_triggerdef(oid) from pg_trigger where tgrelid = 'tools'::regclass and not tgisinternal
    union select indexrelid || pg_get_indexdef(indexrelid) from pg_index where indrelid = 'tools'::regclass order by 1`;
  const before = await api.sql(definitions);
  await api.sql('select private.follow_tool_fields()');
  expect(await api.sql(definitions)).toEqual(before);
});

test('following the list takes in values that were there before', async () => {
  const { id } = await api.addTool({ name: 'Early', platforms: ['web'] });
  await api.backend.database.exec(`
    alter table tools disable trigger user;
    update tools set has_api = true where id = ${id};
    alter table tools enable trigger user;`);
  const totals = async () => [
    (await ok(api.anon.rpc('list_tools', { p_has_api: true }))).total,
    (await api.sql("select from private.search_documents where facets @> '{api:true}'")).length,
  ];
  expect(await totals()).toEqual([0, 0]);
  await api.sql('select private.follow_tool_fields()');
  expect(await totals()).toEqual([1, 1]);
});

describe.each(FACT_FIELDS)('the fact %s', (name) => {
  const field = TOOL_FIELDS[name];
  const holding = (option) => ({ [name]: field.kind === 'choices' ? [option] : option });
  const [first, second] = optionsOf(field);

  async function found(option, args) {
    const { total, tools } = await ok(
      api.anon.rpc('list_tools', { [`p_${field.filter.name}`]: option, ...args }),
    );
    expect(total).toBe(tools.length);
    return tools.map(({ id }) => id);
  }

  test('is imported, shown, edited, logged and filtered by', async () => {
    await api.sql('delete from tools');
    await api.addTool({ description: 'Otter, of which nothing is known.' });
    const given = {
      name: 'Otter',
      url: 'https://otter.example/',
      description: 'Notes.',
      category: 'Writing',
    };
    expect(await importOne({ ...given, ...holding(first) })).toEqual({ status: 'added' });
    const [id] = await found(first);
    const before = await ok(api.anon.rpc('get_tool', { p_tool_id: id }));
    expect(before).toMatchObject(holding(first));

    const { draft, version } = await ok(admin.rpc('admin_get_tool', { p_id: id }));
    expect(Object.keys(draft).toSorted()).toEqual(FIELD_NAMES.toSorted());
    await ok(invoke('save-tool', { id, version, tool: { ...draft, ...holding(second) } }));

    for (const args of [{}, { p_search: 'otter' }, { p_category_id: category.id }]) {
      expect([await found(first, args), await found(second, args)]).toEqual([[], [id]]);
    }
    expect((await ok(api.anon.rpc('get_tool', { p_tool_id: id }))).updated_at).not.toBe(before.updated_at);
    const [{ items }] = await api.sql(
      "select items from audit_log where action = 'changed' order by id desc limit 1",
    );
    expect(items[0].changes[name]).toEqual([holding(first)[name], holding(second)[name]]);
  });
});

test.each([
  ['launch_date', '2024-02-31', false],
  ['launch_date', '2023-02-29', false],
  ['launch_date', '2024-02-29', true],
  ['logo', 'https://', false],
  ['logo', '//logos.example/a.png', false],
  ['logo', 'https://a b.example/a.png', false],
  ['logo', 'https://logos.example/a b.png', true],
  ['rating', 5.5, false],
])('the form and an import agree on %s %s', async (name, value, isAccepted) => {
  await api.sql('delete from tools');
  const tool = { name: 'Quill', description: 'Drafts.', [name]: value };
  const saved = await invoke('save-tool', {
    tool: { ...tool, url: 'https://a.example/', category_id: category.id },
  });
  expect(saved.response.status).toBe(isAccepted ? 200 : 422);
  expect(await importOne({ ...tool, url: 'https://b.example/' })).toEqual(
    isAccepted ? { status: 'added' } : { status: 'skipped', reason: expect.stringContaining(`${name}: `) },
  );
});

test('an import rounds a rating to one decimal', async () => {
  await importOne({ name: 'Rounded', url: 'https://rounded.example/', rating: 4.25 });
  expect(await api.sql("select rating::text from tools where name = 'Rounded'")).toEqual([{ rating: '4.3' }]);
});
