import { beforeAll, describe, expect, it } from 'vitest';
import { call, kit, useToolEditing } from '../support/tool-editing.ts';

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

  it('are none without evidence', async () => {
    for (const text of ['Zymurgy', '', null, "the ' \\ & !"]) expect(await suggest(text, text)).toEqual([]);
  });
});
