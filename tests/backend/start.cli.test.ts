// One install's life, in order, from a first start through cli/bin.js with no data folder.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { OWNER } from '../support/admin.ts';
import { ok } from '../support/clients.ts';
import { BIN, runCommand, startCommand } from '../support/command.ts';
import { scratchFolder } from '../support/template.ts';

const root = scratchFolder();
const folder = join(root, 'data');
const env = { PORT: '0', TOOLATLAS_DATA: folder };
let server;

beforeAll(async () => void (server = await startCommand(folder, [], { script: BIN })), 360_000);
afterAll(async () => {
  await server?.stop();
  rmSync(root, { recursive: true });
});

const refusal = (message) => ({
  code: 1,
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${message}[^\\n]*\\n$`)),
});

function printedOwner(output) {
  const [, email, password1, password2] =
    /Email: +(\S+)\n +Password 1: (\S{20})\n +Password 2: (\S{20})\n/.exec(output);
  return { email, password1, password2 };
}

async function signIn(credentials) {
  const response = await fetch(`${server.url}/functions/v1/admin-login`, {
    method: 'POST',
    body: JSON.stringify(credentials),
  });
  return response.status;
}

test('a first start serves the catalogue, and keeps the secret key to itself', async () => {
  expect(statSync(join(folder, 'local.json')).mode & 0o777).toBe(0o600);
  expect((await ok(server.anon.rpc('list_tools'))).total).toBeGreaterThanOrEqual(210);
  const page = await (await fetch(server.url)).text();
  expect(page).toContain(server.publishableKey);
  expect(page).not.toContain(server.secretKey);
});

test('a second start on its folder or its port is turned away', async () => {
  const access = readFileSync(join(folder, 'local.json'), 'utf8');
  expect(await runCommand([], { env })).toMatchObject(refusal('already running on the data folder'));
  expect(readFileSync(join(folder, 'local.json'), 'utf8')).toBe(access);

  const PORT = new URL(server.url).port;
  expect(await runCommand([], { env: { PORT, TOOLATLAS_DATA: join(root, 'unused') } })).toMatchObject(
    refusal(`Port ${PORT} is already in use`),
  );
  expect(existsSync(join(root, 'unused'))).toBe(false);
});

test('the first start prints random passwords, and `owner` resets them while it runs', async () => {
  const first = printedOwner(server.output.stdout);
  expect(first.password1).not.toBe(first.password2);
  expect(await signIn(first)).toBe(200);

  const second = printedOwner((await runCommand(['owner', '--email', 'me@example.org'], { env })).stdout);
  expect([await signIn(first), await signIn(second)]).toEqual([401, 200]);
});

test('after a kill `owner` still works, and the next start keeps the keys, the data and the owner', async () => {
  const { secretKey } = server;
  const { total, tools } = await ok(server.anon.rpc('list_tools'));
  const rating = { p_tool_id: tools[0].id, p_browser_id: randomUUID() };
  await ok(server.service.from('tools').delete().eq('id', tools[1].id));
  await ok(server.anon.rpc('rate_tool', { ...rating, p_rating: 5 }));
  // A crash leaves local.json behind.
  await server.stop('SIGKILL');

  const owner = printedOwner((await runCommand(['owner'], { env })).stdout);
  expect(owner.email).toBe('me@example.org');

  server = await startCommand(folder, [], {
    env: { OWNER_EMAIL: OWNER.email, OWNER_PASSWORD_1: OWNER.password1, OWNER_PASSWORD_2: OWNER.password2 },
  });
  expect(server.output.stdout).not.toContain('Password');
  expect([await signIn(OWNER), await signIn(owner)]).toEqual([401, 200]);
  expect(server.secretKey).toBe(secretKey);
  expect((await ok(server.anon.rpc('list_tools'))).total).toBe(total - 1);
  expect(await ok(server.anon.rpc('get_tool', { p_tool_id: tools[0].id }))).toMatchObject({
    average_rating: 5,
    rating_count: 1,
  });
  expect(await ok(server.anon.rpc('rate_tool', { ...rating, p_rating: 2 }))).toMatchObject({
    average_rating: 2,
    rating_count: 1,
  });
});

test('it stops cleanly, and --demo is refused on its folder', async () => {
  expect((await server.stop()).code).toBe(0);
  expect(await runCommand(['--demo'], { env })).toMatchObject(refusal('holds a real catalogue'));
});

test('a half-filled .env is named, and nothing is created', async () => {
  writeFileSync(join(root, '.env'), readFileSync('.env.example'));
  expect(await runCommand([], { cwd: root })).toMatchObject(
    refusal('VITE_SUPABASE_PUBLISHABLE_KEY is not set'),
  );
  expect(existsSync(join(root, '.toolatlas'))).toBe(false);
});
