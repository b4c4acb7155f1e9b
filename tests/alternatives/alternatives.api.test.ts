import { afterAll, beforeAll, expect, test } from 'vitest';
import { startBackend } from '../support/backend.ts';

let kit;
beforeAll(async () => {
  kit = await startBackend();
});
afterAll(() => kit.stop());

test('alternatives are listed tools with their facts, and a sponsor gains nothing', async () => {
  const { id: category_id } = await kit.addCategory('Audio');
  const add = (name, fields = {}) =>
    kit.addTool({ name, category_id, description: 'Transcribes recorded interviews.', ...fields });
  const tool = await add('Heron');
  const open = await add('Lark', { open_source: true, platforms: ['linux'] });
  const paying = await add('Swift');
  const draft = await add('Wren', { is_draft: true });
  const closed = await add('Dodo', { discontinued_at: new Date().toISOString() });
  const ask = (id) => kit.anon.rpc('get_alternatives', { p_tool_id: id });

  const { data } = await ask(tool.id);
  const ids = data.alternatives.map(({ id }) => id);
  expect(data.tool.name).toBe('Heron');
  expect(ids.toSorted()).toEqual([open.id, paying.id]);
  expect(data.alternatives[ids.indexOf(open.id)]).toMatchObject({
    open_source: true,
    has_api: null,
    platforms: ['linux'],
  });
  expect((await kit.anon.rpc('get_tool', { p_tool_id: tool.id })).data.related).toEqual(data.alternatives);

  await kit.sql('update tools set sponsored = true where id = $1', [ids[1]]);
  expect((await ask(tool.id)).data.alternatives).toEqual(data.alternatives);
  expect((await ask(closed.id)).data.alternatives).toHaveLength(3);
  expect((await ask(draft.id)).error.code).toBe('PT404');
});
