// Reads each hard file with the command, under a 1 GB heap, at half and at full size.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HARD_FILES } from '../tests/import/hard-files.ts';

const GIVE_UP_MS = 90_000;
const folder = mkdtempSync(join(tmpdir(), 'toolatlas-hard-'));
const wanted = process.argv.slice(2);

function read(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--max-old-space-size=1024', 'cli/bin.js', 'import', join(folder, name), '--preview'],
    { encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe'], timeout: GIVE_UP_MS },
  );
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  if (status === 0) return `${seconds} s, read`;
  if (status === 1 && !stderr.includes('    at ')) return `${seconds} s, refused: ${stderr.trim()}`;
  process.exitCode = 1;
  return `${seconds} s, FAILED`;
}

for (const [name, make] of Object.entries(HARD_FILES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`${name}\n  half: ${read(name, make(0.5))}\n  full: ${read(name, make(1))}`);
}
rmSync(folder, { recursive: true });
