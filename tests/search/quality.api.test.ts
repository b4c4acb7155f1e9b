import { afterAll, beforeAll, expect, test } from 'vitest';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';
import { scoreQueries } from './queries/score.ts';

let site;
beforeAll(async () => {
  site = await startBackend({ seed: 'starter' });
});
afterAll(() => site.stop());

const names = (tools) => tools.map((tool) => tool.name);
const search = async (p_search) => names((await ok(site.anon.rpc('list_tools', { p_search }))).tools);
const substringSearch = async (text) =>
  names(
    await site.sql(
      `select name from tools
       where strpos(lower(concat_ws(e'\\n', name, description, array_to_string(tags, e'\\n'))), lower($1)) > 0
       order by strpos(lower(name), lower($1)) = 0, id`,
      [text],
    ),
  );

const hits = ({ asked, missed }) => asked - missed.length;
const summary = (scores) =>
  Object.entries(scores)
    .map(([kind, score]) => `${kind} ${hits(score)}/${score.asked}`)
    .join(', ');

test.each(['tuning.tsv', 'fresh.tsv'])(
  '%s: 95 in 100 names and slips and 90 in 100 tasks are found',
  { timeout: 180_000 },
  async (file) => {
    const scores = await scoreQueries(file, search);
    if (process.env.SEARCH_FIGURES) {
      const plain = await scoreQueries(file, substringSearch);
      console.log(`${file}\n  search: ${summary(scores)}\n  substring: ${summary(plain)}`);
    }

    for (const [kind, share] of Object.entries({ name: 0.95, slip: 0.95, task: 0.9 })) {
      expect(hits(scores[kind]) / scores[kind].asked, scores[kind].missed.join('\n')).toBeGreaterThanOrEqual(
        share,
      );
    }
  },
);

test('nonsense finds nothing', async () => {
  for (const text of [
    'asdfgh',
    'xyzzy',
    'blorf snarg',
    'purple monkey dishwasher',
    'banana helicopter',
    'lorem ipsum dolor',
    'zzz no such tool',
    'image xkcdqz',
    'the quick brown fox jumps over the lazy dog',
  ]) {
    expect(await search(text), text).toEqual([]);
  }
});

test('every substring match is found', async () => {
  for (const text of [
    'a',
    'to',
    'the',
    'ranscri',
    'o-c',
    'G P',
    '.ai',
    'with a',
    '3d',
    'eo ed',
    ';',
    's, ',
  ]) {
    const [{ found }] = await site.sql(
      'select array(select name from tools where id = any (s.ids)) as found from private.search_tools($1, array[]::text[], 1000) s',
      [text.trim()],
    );
    const wanted = await substringSearch(text);
    expect(wanted.length, text).toBeGreaterThan(0);
    expect(found, text).toEqual(expect.arrayContaining(wanted));
  }
});

test('related tools are the most alike, from any category', async () => {
  const related = async (name) => {
    const [{ id }] = await site.sql('select id from tools where name = $1', [name]);
    return names((await ok(site.anon.rpc('get_tool', { p_tool_id: id }))).related);
  };
  expect((await related('Gamma'))[0]).toBe('Beautiful.ai');
  expect((await related('remove.bg')).slice(0, 2)).toContain('Photoroom');
  expect((await related('Ollama')).slice(0, 2)).toContain('LM Studio');

  await site.sql("update tools set discontinued_at = now() where name = 'Moises'");
  expect((await related('Moises'))[0]).toBe('LALAL.AI');
  expect(await related('LALAL.AI')).not.toContain('Moises');
});

const list = (p_search, args = {}) => ok(site.anon.rpc('list_tools', { p_search, ...args }));
const keys = ({ understood }) => understood.map(({ key }) => key);

test.each([
  ['free alternative to Midjourney', ['like', 'free'], 'Image Generation', 'Midjourney'],
  ['alternative to Otter', ['like'], 'Meetings', 'Otter.ai'],
  ['midjurney alternatives', ['like'], 'Image Generation', 'Midjourney'],
  ['something like Cursor but open source', ['like', 'open-source'], 'Coding', 'Cursor'],
  ['gdpr compliant meeting notes', ['gdpr'], 'Meetings', 'Canva'],
  ['transcribe meetings,', [], 'Meetings', 'Canva'],
  ["I'm a painter with no budget and I need something to transcribe meetings", ['free'], 'Meetings', 'Canva'],
  ['meeting notes for my small video studio', [], 'Meetings', 'Canva'],
])('"%s" gives what was meant', async (text, readings, category, absent) => {
  const reply = await list(text);
  expect(keys(reply)).toEqual(readings);
  expect(reply.tools.slice(0, 5).map((tool) => tool.category)).toEqual(
    Array(5).fill(expect.stringContaining(category)),
  );
  expect(names(reply.tools)).not.toContain(absent);
});

test('symbols do not empty a search, and a real word is not corrected', async () => {
  expect((await search('transcribe + summarize')).slice(0, 3)).toContain('Otter.ai');
  expect((await search('c++ review')).slice(0, 3)).toContain('CodeRabbit');
  for (const text of ['poem', 'lawyer']) expect(await list(text), text).not.toHaveProperty('corrected');
  expect(await search('poem')).toContain('Sudowrite');
  expect(await search('poem')).not.toContain('Poe');
  expect(await list('midjurney')).toMatchObject({ corrected: 'midjourney' });
  expect(await list('midjurney', { p_exact: true })).toMatchObject({ total: 0 });
});

test("a category's name with free finds its tools that have a free plan", async () => {
  const wanted = await site.sql(
    "select t.name from tools t join categories c on c.id = category_id where c.name = 'Image Generation' and has_free_plan",
  );
  expect(wanted).toHaveLength(12);
  expect((await search('Image Generation + free')).toSorted()).toEqual(names(wanted).toSorted());
});
