import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../scripts/postgres.ts';
import type { Engine, Tool } from './engine.ts';

const POLL_MS = 100;
const MOST_POLLS = 600;

async function until(what: string, isDone: () => Promise<boolean>) {
  for (let polls = 0; polls < MOST_POLLS; polls++) {
    if (await isDone().catch(() => false)) return;
    await sleep(POLL_MS);
  }
  throw new Error(`Meilisearch did not ${what}.`);
}

/** On loopback, with its default ranking. */
export async function meilisearch(
  program: string,
  tools: Tool[],
): Promise<Engine & { stop(): Promise<void> }> {
  const folder = mkdtempSync(join(tmpdir(), 'toolatlas-meilisearch-'));
  const address = `127.0.0.1:${await freePort()}`;
  const server = spawn(program, ['--no-analytics', '--http-addr', address], { cwd: folder, stdio: 'ignore' });
  const quit = () => server.kill();
  process.once('exit', quit);
  await once(server, 'spawn');

  async function ask<Reply>(path: string, body?: unknown) {
    const response = await fetch(`http://${address}${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`Meilisearch answered ${response.status} to ${path}.`);
    return (await response.json()) as Reply;
  }
  const hasStatus = async (path: string, wanted: string) =>
    (await ask<{ status: string }>(path)).status === wanted;

  await until('start', () => hasStatus('/health', 'available'));
  const documents = tools.map(({ id, name, description }) => ({ id, name, description }));
  const { taskUid } = await ask<{ taskUid: number }>('/indexes/tools/documents', documents);
  await until('index the tools', () => hasStatus(`/tasks/${taskUid}`, 'succeeded'));

  return {
    async search(q) {
      const { hits } = await ask<{ hits: { id: number }[] }>('/indexes/tools/search', { q });
      return hits.map(({ id }) => id);
    },
    async stop() {
      process.off('exit', quit);
      quit();
      await once(server, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
