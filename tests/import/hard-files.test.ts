import { expect, test } from 'vitest';
import { HARD_FILES } from './hard-files.ts';
import { preview } from './preview.ts';

// `bench/hard-files.ts` tries every file at full size.
test.each([
  ['references.md', 0.1, 2000],
  ['deep-list.md', 0.4, 2000],
  ['long-line.md', 0.1, 1],
  ['deep.html', 0.05, 1],
])('%s is read', { timeout: 30_000 }, async (name, scale, count) => {
  expect((await preview(HARD_FILES[name](scale), name)).tools).toHaveLength(count);
});

test.each([
  ['long-line.csv', 'Line 2 has more than'],
  ['deep.json', 'nested too deeply'],
  ['deep.yml', 'nested too deeply'],
  ['aliases.yml', 'The file has more than'],
  ['repeated-string.xlsx', 'characters'],
])('%s is refused', { timeout: 30_000 }, async (name, cause) => {
  await expect(preview(HARD_FILES[name](0.05), name)).rejects.toThrow(cause);
});
