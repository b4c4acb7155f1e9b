import { expect, test } from 'vitest';
import { nearCategories, nearGroups } from '#domain/near-categories.ts';

const named = (...names) => names.map((name) => ({ name }));

test.each([
  ['Code', 'Coding'],
  ['Code', 'Coding > Coding Assistants'],
  ['AI Image Generators', 'image generation'],
  ['Voice & Music', 'Music and voice'],
  ['E-commerce', 'Ecommerce'],
  ['Productivty', 'Productivity'],
  ['Video > Tools', 'Videos'],
  ['AI翻译', '翻译'],
])('%s is near %s', (name, other) => {
  expect(nearCategories(name, named('Legal', other))).toEqual(named(other));
});

test.each([
  ['Mail', 'Nail'],
  ['Video', 'Video Editing'],
  ['Video > Tools', 'Audio > Tools'],
  ['C++', 'C#'],
  ['图像生成', '视频生成'],
])('%s is not near %s', (name, other) => {
  expect(nearCategories(name, named(other))).toEqual([]);
});

test('a category is in one set at most, and none is alone', () => {
  expect(nearGroups(named('Code', 'Legal', 'Music', 'Coding', 'AI Music', 'Coders'))).toEqual([
    named('Code', 'Coding', 'Coders'),
    named('Music', 'AI Music'),
  ]);
});
