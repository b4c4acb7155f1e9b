import { describe, expect, test } from 'vitest';
import { ok } from '../support/clients.ts';
import { page, reply } from '../support/stand-in-network.ts';
import { vendorSite } from '../support/stand-in-sites.ts';
import { call, category, kit, row, web } from '../support/tool-editing.ts';
import { acceptAll, addBare, proposalsOf, readAll, useSiteReading } from './support.ts';

useSiteReading();

const today = () => new Date().toISOString().slice(0, 10);
const QUILL = { name: 'Quill' };

describe('a fact', () => {
  const LONG_AGO = { confirmed_on: '2026-01-01' };
  async function confirmedTool() {
    const tool = await addBare('quill.test', vendorSite(QUILL), {
      is_draft: false,
      category_id: category.id,
    });
    await readAll();
    await acceptAll();
    await kit.sql(
      `update tools set fact_checks = fact_checks || jsonb_build_object('starting_price', '${JSON.stringify(LONG_AGO)}'::jsonb) where true`,
    );
    return tool;
  }
  const shown = ({ id }) => ok(kit.anon.rpc('get_tool', { p_tool_id: id }));

  test('gets a new date while its quote is there, which is no edit', async () => {
    const tool = await confirmedTool();
    const before = await row(tool.id);
    await readAll();
    expect(await shown(tool)).toMatchObject({ fact_checks: { starting_price: { confirmed_on: today() } } });
    expect((await row(tool.id)).updated_at).toBe(before.updated_at);
    expect(await proposalsOf(tool)).toEqual({});
  });

  test.each([
    ['is down', { '/': reply(500) }],
    ['refuses its pricing page', { '/pricing': reply(403) }],
    ['asks for a human', { '/pricing': page('<title>Just a moment...</title>') }],
    ['draws its prices by script', { '/pricing': page('<title>Pricing</title><div id="root"></div>') }],
  ])('is left alone when the site %s', async (_, more) => {
    const tool = await confirmedTool();
    web.site('quill.test', vendorSite({ ...QUILL, price: 29 }, more));
    expect((await readAll())[0].problem).toBeTruthy();
    expect((await shown(tool)).fact_checks.starting_price).toEqual(LONG_AGO);
    expect((await call('admin_list_attention')).items).toEqual([]);
  });

  test('whose quote has gone is unconfirmed, needs attention, and then joins the history', async () => {
    const tool = await confirmedTool();
    web.site('quill.test', vendorSite({ ...QUILL, price: 199 }));
    await readAll();
    expect(await shown(tool)).toMatchObject({
      price: null,
      starting_price: 19,
      fact_checks: { starting_price: { ...LONG_AGO, lost_on: today() } },
    });
    const [{ kind, facts }] = (await call('admin_list_attention')).items;
    expect([kind, facts]).toMatchObject([
      'unconfirmed',
      [{ value: { amount: 19 }, proposal: { value: { amount: 199 } } }],
    ]);
    expect(await call('admin_find_proposal_ids')).toEqual([]);

    await call('admin_accept_proposals', { p_ids: [facts[0].proposal.id] });
    expect(await shown(tool)).toMatchObject({
      price: { amount: 199 },
      price_changes: [{ from: { amount: 19 }, to: { amount: 199 } }],
    });
    expect((await call('admin_list_attention')).items).toEqual([]);
  });

  test('is confirmed again when its quote returns', async () => {
    const tool = await confirmedTool();
    for (const price of [29, 19]) {
      web.site('quill.test', vendorSite({ ...QUILL, price }));
      await readAll();
    }
    expect((await shown(tool)).fact_checks.starting_price).toEqual({ confirmed_on: today() });
    expect(await proposalsOf(tool)).toEqual({});
  });
});
