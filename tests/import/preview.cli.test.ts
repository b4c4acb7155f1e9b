import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runCommand } from '../support/command.ts';

const folder = mkdtempSync(join(tmpdir(), 'toolatlas-import-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (file: string, ...options: string[]) =>
  runCommand(['import', join(folder, file), '--preview', ...options]);

test('prints a large preview whole through a pipe, with the chosen columns and the refused rows', async () => {
  const rows = Array.from({ length: 3000 }, (_, index) => `Tool,t${index}.example.com,Other`);
  writeFileSync(join(folder, 'tools.csv'), ['name,url,alias', ...rows, 'Short,bit.ly/x,'].join('\n'));
  const { tools, skipped, refused } = JSON.parse((await run('tools.csv', '--map', 'name=alias')).stdout);
  expect([tools.length, tools[0].name, skipped]).toEqual([3001, 'Other', []]);
  expect(refused).toMatchObject([{ line: 3002, reason: expect.stringContaining('Suspicious') }]);
});

test('names the cause when the file is missing', async () => {
  expect(await run('missing.csv')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('no such file'),
  });
});
