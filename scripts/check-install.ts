// Installs the package as a stranger would, from its tarball and from a git address, and sees that it serves.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { LocalAccess } from '../supabase/local/data-folder.ts';
import { PACKAGE_FOLDER } from '../supabase/local/folders.ts';

const START_TIMEOUT_MS = 180_000;
const root = mkdtempSync(join(tmpdir(), 'toolatlas-install-'));
const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });

async function checkSite({ url, publishableKey }: LocalAccess) {
  const post = async (path: string, body: object) => {
    const headers = { apikey: publishableKey, 'content-type': 'application/json' };
    return (await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  };
  const script = /"(\/assets\/[^"]+\.js)"/.exec(await (await fetch(url)).text())?.[1];
  assert.match((await fetch(url + script)).headers.get('content-type') ?? '', /javascript/);
  assert.ok(((await post('/rest/v1/rpc/list_tools', {})) as { total: number }).total >= 210);
  const check = await post('/functions/v1/validate-url', { url: 'https://tool.example/' });
  assert.equal((check as { verdict: string }).verdict, 'unchecked');
}

async function checkInstall(name: string, source: string) {
  const folder = join(root, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--no-audit', '--no-fund', source);

  const server = spawn('npx', ['--no', 'toolatlas'], {
    cwd: folder,
    env: { ...process.env, PORT: '0', TOOLATLAS_DATA: '', TOOLATLAS_OFFLINE: '1' },
    stdio: ['ignore', 'ignore', 'inherit'],
    detached: true,
  });
  const closed = once(server, 'close');
  try {
    const accessFile = join(folder, '.toolatlas/local.json');
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!existsSync(accessFile)) {
      assert.ok(
        server.exitCode === null && Date.now() < deadline,
        `Installed from ${name}, it did not start.`,
      );
      await delay(200);
    }
    await checkSite(JSON.parse(readFileSync(accessFile, 'utf8')) as LocalAccess);
    console.log(`Installed from ${name}: serves the directory, with its data in the user's folder.`);
  } finally {
    // npx starts the server through a shell, so the whole group is stopped.
    if (server.pid && server.exitCode === null) process.kill(-server.pid);
    await closed;
  }
}

try {
  npm(PACKAGE_FOLDER, 'pack', '--pack-destination', root);
  await checkInstall('tarball', join(root, ...readdirSync(root)));
  await checkInstall('git', `git+${pathToFileURL(PACKAGE_FOLDER).href.replace(/\/$/, '')}`);
} finally {
  rmSync(root, { recursive: true, force: true, maxRetries: 5 });
}
