import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'toolatlas-import-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (file: string, ...options: string[]) =>
  spawnSync(process.execPath, ['cli/bin.js', 'import', join(folder, file), '--preview', ...options], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, TOOLATLAS_OFFLINE: '1' },
  });

test('prints a large preview whole through a pipe, with the chosen columns and the refused rows', () => {
  const rows = Array.from({ length: 3000 }, (_, index) => `Tool,t${index}.example.com,Other`);
  writeFileSync(join(folder, 'tools.csv'), ['name,url,alias', ...rows, 'Short,bit.ly/x,'].join('\n'));
  const { tools, skipped, refused } = JSON.parse(run('tools.csv', '--map', 'name=alias').stdout);
  expect([tools.length, tools[0].name, skipped]).toEqual([3001, 'Other', []]);
  expect(refused).toMatchObject([{ line: 3002, reason: expect.stringContaining('Suspicious') }]);
});

test('names the cause when the file is missing', () => {
  expect(run('missing.csv')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('no such file'),
  });
});
