import { beforeAll, describe, expect, it } from 'vitest';
import { call, category, kit, useToolEditing } from '../support/tool-editing.ts';

useToolEditing();

describe('suggested categories', () => {
  const suggest = async (p_name, p_description) =>
    (await call('admin_suggest_categories', { p_name, p_description })).map(({ name }) => name);

  beforeAll(async () => {
    const filed = {
      Sound: ['Transcribes podcasts.', 'Removes noise from podcasts.'],
      Pictures: ['Upscales portraits.', 'Removes backgrounds from portraits.'],
      Gardening: [],
    };
    for (const [name, descriptions] of Object.entries(filed)) {
      const { id } = await kit.addCategory(name);
      if (descriptions.length)
        await kit.addTools(descriptions.map((description) => ({ description, category_id: id })));
    }
  });

  it('come from the most similar tools, the best first', async () => {
    expect(await suggest('Hush', 'Removes echo from a podcast')).toEqual(['Sound', 'Pictures']);
  });

  it('include an empty category that the text names', async () => {
    expect(await suggest('Sprout', 'Plans your garden')).toEqual(['Gardening']);
  });

  it('go by the beginning of a word, by an introduction and by Chinese text', async () => {
    await call('admin_save_category', { p_name: 'Chatbots', p_introduction: 'They answer riddles.' });
    await kit.addTools([{ description: '自动翻译网页', category_id: (await kit.addCategory('语言')).id }]);
    expect(await suggest('Natter', 'A chat')).toEqual(['Chatbots']);
    expect(await suggest('Sphinx', 'Solves a riddle')).toEqual(['Chatbots']);
    expect(await suggest('小译', '翻译文档')).toEqual(['语言']);
  });

  it('learn from a draft that has been filed', async () => {
    await kit.addTools([{ description: 'Brews kombucha.', category_id: category.id, is_draft: true }]);
    expect(await suggest('Scoby', 'Kombucha')).toEqual(['Writing']);
  });

  it('weigh a large catalogue evenly, whatever was filed first', async () => {
    const [early, late] = [await kit.addCategory('Early'), await kit.addCategory('Late')];
    await kit.sql(`insert into tools (name, url, description, category_id)
      select 'Bulk ' || n, 'https://bulk-' || n || '.example/', 'Folds origami.', case when n <= 300 then ${early.id} else ${late.id} end
      from generate_series(1, 1400) n`);
    expect((await suggest('Crane', 'Origami')).toSorted()).toEqual(['Early', 'Late']);
    expect((await suggest('Crane', 'Origami'))[0]).toBe('Late');
  });

  it('are none without evidence', async () => {
    for (const text of ['Zymurgy', '', null, "the ' \\ & !"]) expect(await suggest(text, text)).toEqual([]);
  });
});
