import { expect, test } from 'vitest';
import { isGeneratedPage } from '#domain/site-files.ts';
import { toolIdIn, toolPath } from '#domain/tool-path.ts';
import { storedPath } from '#domain/visit-paths.ts';

test.each([
  ['Stable Diffusion 3.5', '/tool/7-stable-diffusion-3-5'],
  ['../a/b?c#d%', '/tool/7-a-b-c-d'],
  ['文心一言', '/tool/7-文心一言'],
  ['हिंदी Écrit', '/tool/7-हिंदी-écrit'],
  ['❤️ +++', '/tool/7'],
  [`${'a'.repeat(39)} next`, `/tool/7-${'a'.repeat(39)}`],
  [`a${'𠮷'.repeat(100)}`, `/tool/7-a${'𠮷'.repeat(39)}`],
])('%s has the address %s', (name, readable) => {
  const path = toolPath({ id: 7, name });
  expect(path).toBe(encodeURI(readable));
  expect(toolIdIn(path.slice('/tool/'.length))).toBe(7);
  expect(storedPath(`${path}?from=mail`)).toBe('/tool/7');
  expect(isGeneratedPage(`${path}.html`)).toBe(true);
});

test.each(['', '0', '07', '1e3', '7x', '-7', '99999999999-big'])('"%s" names no tool', (segment) => {
  expect(toolIdIn(segment)).toBeUndefined();
});
