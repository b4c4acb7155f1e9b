import { randomUUID } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { ok } from '../support/clients.ts';
import { startCommand } from '../support/command.ts';
import { blankCluster, scratchFolder } from '../support/template.ts';

const WRITERS = 6;
const KILL_AFTER = [40, 7];

test('--empty starts with no catalogue, and no acknowledged write is lost to a kill, twice over', async () => {
  const folder = scratchFolder();
  cpSync(await blankCluster(), folder, { recursive: true });
  let server = await startCommand(folder, ['--empty']);
  onTestFinished(async () => {
    await server.stop();
    rmSync(folder, { recursive: true });
  });
  expect(await ok(server.anon.rpc('get_overview'))).toMatchObject({ tool_count: 0, categories: [] });

  const addTool = (name) => server.service.from('tools').insert({ name, url: `https://${name}.example/` });
  const rated = await ok(addTool('rated').select().single());
  const names = [];
  let ratings = 0;

  async function writeTool() {
    const name = randomUUID();
    const reply = await addTool(name);
    if (!reply.error) names.push(name);
    return reply;
  }
  async function writeRating() {
    const reply = await server.anon.rpc('rate_tool', {
      p_tool_id: rated.id,
      p_rating: 4,
      p_browser_id: randomUUID(),
    });
    if (reply.data?.ok) ratings++;
    return reply;
  }

  for (const count of KILL_AFTER) {
    const goal = names.length + ratings + count;
    let killed;
    const writer = async (write) => {
      for (;;) {
        const { error, status } = await write();
        if (error) return status;
        if (names.length + ratings >= goal) killed ??= server.stop('SIGKILL');
      }
    };
    const ends = await Promise.all(
      Array.from({ length: WRITERS }, (_, n) => writer(n % 2 ? writeTool : writeRating)),
    );
    // Status 0 is a lost connection: the kill met every writer in mid-stream.
    expect(ends).toEqual(Array(WRITERS).fill(0));
    expect((await killed).code).toBeNull();

    server = await startCommand(folder, ['--empty']);
    const tools = await ok(server.anon.from('tools').select('name'));
    expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
    const reviews = await ok(server.anon.from('tool_reviews').select('id'));
    expect(reviews.length).toBeGreaterThanOrEqual(ratings);
    // A write that was cut off is there whole or not at all.
    expect((await ok(server.anon.rpc('list_tools'))).total).toBe(tools.length);
    expect((await ok(server.anon.rpc('get_tool', { p_tool_id: rated.id }))).rating_count).toBe(
      reviews.length,
    );
    ratings = reviews.length;
  }
  expect(Math.min(names.length, ratings)).toBeGreaterThan(0);
});
