import { expect, test } from 'vitest';
import { ok } from '../support/clients.ts';
import { add, edit, kit, row, useToolEditing } from '../support/tool-editing.ts';

useToolEditing();

const today = () => new Date().toISOString().slice(0, 10);
const price = (starting_price, price_period = 'month', price_currency = 'USD') => ({
  starting_price,
  price_period,
  price_currency,
});
const shown = (id) => ok(kit.anon.rpc('get_tool', { p_tool_id: id }));
const SOURCE = { url: 'https://quill.example/pricing', quote: 'Pro $19/month' };

async function confirmedTool(url) {
  const { id } = (await add(url, { ...price(19), sources: { starting_price: SOURCE } })).body;
  await kit.sql(
    `update tools set fact_checks = '{"starting_price": {"confirmed_on": "2026-01-01"}}' where id = $1`,
    [id],
  );
  return id;
}

test('the price limit compares by the month, and the free plan follows the pricing model until it is stated', async () => {
  await kit.addTools([
    { name: 'ten', ...price(10) },
    { name: 'just over', ...price(10.01, 'month', 'EUR') },
    { name: 'yearly', ...price(120, 'year'), pricing_model: 'freemium' },
    { name: 'weekly', ...price(5, 'week'), pricing_model: 'freemium', free_plan: false },
    { name: 'yen', ...price(5, 'month', 'JPY'), free_plan: true },
    { name: 'no period', ...price(5, null) },
    { name: 'free', pricing_model: 'free' },
  ]);
  const names = async (args) => {
    const { total, tools } = await ok(kit.anon.rpc('list_tools', args));
    expect(total).toBe(tools.length);
    return tools.map(({ name }) => name);
  };
  expect(await names({ p_max_price: 5 })).toEqual(['free']);
  expect(await names({ p_max_price: 10 })).toEqual(['ten', 'yearly', 'free']);
  expect(await names({ p_max_price: 20 })).toEqual(['ten', 'just over', 'yearly', 'free']);
  expect(await names({ p_max_price: 50, p_search: 'weekly' })).toEqual(['weekly']);
  expect(await names({ p_free_plan: true })).toEqual(['yearly', 'yen', 'free']);
});

test('an edit to something else keeps the evidence; a new price loses the quote and joins the history', async () => {
  const id = await confirmedTool('https://quill.example/');
  await edit(id, { name: 'Quill 2' });
  expect(await shown(id)).toMatchObject({
    sources: { starting_price: SOURCE },
    fact_checks: { starting_price: { confirmed_on: '2026-01-01' } },
    price_changes: [],
  });

  await edit(id, price(29));
  const tool = await shown(id);
  expect(tool.sources).toEqual({ starting_price: { url: SOURCE.url, quote: '' } });
  expect(tool.fact_checks).toEqual({ starting_price: { entered_on: today() } });
  expect(tool.price_changes).toMatchObject([{ day: today(), from: { amount: 19 }, to: { amount: 29 } }]);

  await edit(id, price(19));
  expect((await shown(id)).price_changes).toEqual([]);
  await edit(id, price(null));
  expect(await row(id)).toEqual(expect.objectContaining({ sources: {}, fact_checks: {} }));
});

test('a card drops a price that its source no longer confirms', async () => {
  const id = await confirmedTool('https://lost.example/');
  const card = async () => (await ok(kit.anon.rpc('list_tools', { p_ids: [id] }))).tools[0];
  expect((await card()).price).toEqual({ amount: 19, currency: 'USD', period: 'month' });
  await kit.sql(
    `update tools set fact_checks = '{"starting_price": {"lost_on": "2026-02-01"}}' where id = $1`,
    [id],
  );
  expect((await card()).price).toBeNull();
});

test.each([
  [{ starting_price: 19 }, 'price_currency'],
  [price(0), 'starting_price'],
  [price(1.999), 'starting_price'],
  [price(5, 'month', 'dollars'), 'price_currency'],
  [{ ...price(5), sources: { starting_price: { url: 'javascript:alert(1)' } } }, 'sources'],
  [{ sources: { colour: SOURCE } }, 'sources'],
])('%j is refused', async (fields, name) => {
  expect((await add('https://refused.example/', fields)).body.message).toContain(`tool.${name}`);
});
