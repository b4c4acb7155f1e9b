import { expect, test } from 'vitest';
import { fieldsOfHeader } from '#formats/import/columns/header-names.ts';
import { EXPORT_COLUMNS } from '#formats/export/export-columns.ts';
import { basics } from './preview.ts';

// A lone "image" column is the logo.
test.each(EXPORT_COLUMNS.filter((field) => !['rating', 'image'].includes(field)))(
  '%s is known by its own name',
  (field) => {
    expect([...fieldsOfHeader(field).keys()]).toEqual([field]);
  },
);

test.each(['review_url', 'category_id', 'Source link'])('%s is about something else', (header) => {
  expect(fieldsOfHeader(header).size).toBe(0);
});

test('any name column wins over a slug', async () => {
  const [tool] = await basics('slug,Display name,url\na-b,A&B,a.example');
  expect(tool?.[0]).toBe('A&B');
});
