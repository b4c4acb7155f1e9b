import { describe, expect, test } from 'vitest';
import { vendorSite } from '../support/stand-in-sites.ts';
import { call, category, codeOf, edit, kit, row, web } from '../support/tool-editing.ts';
import { acceptAll, addBare, proposalsOf, readAll, useSiteReading } from './support.ts';

useSiteReading();

const today = () => new Date().toISOString().slice(0, 10);
const QUILL = { name: 'Quill' };

describe('a proposal', () => {
  test('never replaces what the owner wrote, before or after it was made', async () => {
    const own = { name: 'Mine', description: 'My words.', starting_price: 5, price_currency: 'USD' };
    const tool = await addBare('quill.test', vendorSite(QUILL), own);
    await readAll();
    const { logo, ...rest } = await proposalsOf(tool);
    expect(rest).not.toHaveProperty('name');
    expect(rest).not.toHaveProperty('description');
    expect(rest.starting_price.replaces).toMatchObject({ amount: 5 });

    await edit(tool.id, { logo: 'https://quill.test/mine.png' });
    expect(await call('admin_accept_proposals', { p_ids: [logo.id] })).toEqual([]);
    await acceptAll();
    expect(await row(tool.id)).toMatchObject({
      ...own,
      logo: 'https://quill.test/mine.png',
      free_plan: true,
    });
  });

  test('can be accepted twice, and undone, except where the tool was edited since', async () => {
    const tool = await addBare('quill.test', vendorSite(QUILL));
    await readAll();
    const p_ids = await acceptAll();
    expect(await call('admin_accept_proposals', { p_ids })).toEqual(p_ids);
    expect((await row(tool.id)).fact_checks.starting_price).toEqual({ confirmed_on: today() });

    await edit(tool.id, { description: 'My words.' });
    expect(await call('admin_reopen_proposals', { p_ids })).toHaveLength(p_ids.length - 1);
    const { name, description, starting_price, free_plan, sources, fact_checks } = await row(tool.id);
    expect([name, description, starting_price, free_plan, sources, fact_checks]).toEqual([
      'quill.test',
      'My words.',
      null,
      null,
      {},
      {},
    ]);
  });

  test('that was skipped returns only with another value, and a stale one cannot be accepted', async () => {
    const tool = await addBare('quill.test', vendorSite(QUILL));
    await readAll();
    await call('admin_skip_proposals', { p_ids: [(await proposalsOf(tool)).starting_price.id] });
    await readAll();
    const { name, starting_price } = await proposalsOf(tool);
    expect(starting_price).toBeUndefined();

    web.site('quill.test', vendorSite({ name: 'Quillo', price: 25 }));
    await readAll();
    expect((await proposalsOf(tool)).starting_price.value.amount).toBe(25);
    expect(await call('admin_accept_proposals', { p_ids: [name.id] })).toEqual([]);
  });

  test("can be edited, and another amount is then the editor's word", async () => {
    const tool = await addBare('quill.test', vendorSite(QUILL));
    await readAll();
    const { name, logo, starting_price } = await proposalsOf(tool);
    const accept = ({ id }, value) => ['admin_accept_proposals', { p_ids: [id], p_edit: { value } }];
    for (const [proposal, value] of [
      [name, ' '],
      [name, { a: 1 }],
      [logo, 'javascript:1'],
      [starting_price, { amount: -1, currency: 'USD' }],
      [starting_price, {}],
    ]) {
      expect(await codeOf(...accept(proposal, value)), JSON.stringify(value)).toBe('PT422');
    }
    await call(...accept(name, '42'));
    await call(...accept(starting_price, { amount: 15, currency: 'USD', period: 'month' }));
    expect(await row(tool.id)).toMatchObject({
      name: '42',
      starting_price: 15,
      sources: { starting_price: { url: 'https://quill.test/pricing', quote: '' } },
      fact_checks: { starting_price: { entered_on: today() } },
    });
  });

  test('suggests the category of similar tools', async () => {
    const video = await kit.addCategory('Video');
    await kit.addTools([
      { description: 'Drafts essays and blog posts.', category_id: category.id },
      { description: 'Cuts clips and adds subtitles.', category_id: video.id },
    ]);
    const tool = await addBare('quill.test', vendorSite(QUILL));
    await readAll();
    expect((await proposalsOf(tool)).category.value[0]).toEqual({ id: category.id, name: 'Writing' });
    await acceptAll();
    expect((await call('admin_get_enrichment')).ready_ids).toEqual([tool.id]);
  });
});

test('a draft with no suggestion has a row to be filed from, and then speaks for its like', async () => {
  const brewer = (name) => vendorSite({ name, description: 'Brews kombucha at home, by the litre.' });
  const [first, second] = [
    await addBare('scoby.test', brewer('Scoby')),
    await addBare('fizz.test', brewer('Fizz')),
  ];
  await readAll();
  const publish = () => call('admin_publish_tools', { p_ids: [first.id], p_if_described: true });
  expect(await publish()).toEqual([]);
  await acceptAll();
  const { category: unfiled } = await proposalsOf(first);
  expect(unfiled.value).toEqual([]);
  expect((await call('admin_list_proposals')).counts).toEqual({
    category: { all: 2, changes: 0, blanks: 0, suggestions: 0 },
  });

  const file = (value) => call('admin_accept_proposals', { p_ids: [unfiled.id], p_edit: { value } });
  expect([await file(category.id), await file(category.id)]).toEqual([[unfiled.id], [unfiled.id]]);
  expect(await file((await kit.addCategory('In another tab')).id)).toEqual([]);
  expect(await call('admin_propose_categories')).toMatchObject({ seen: 1, proposed: 1 });
  expect((await proposalsOf(second)).category.value).toMatchObject([{ id: category.id }]);
  expect(await publish()).toEqual([first.id]);
});
