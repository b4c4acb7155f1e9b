// backend/start.cli.test.ts has the owner of an embedded install.
import { expect, onTestFinished, test } from 'vitest';
import { OWNER, postFunction } from '../support/admin.ts';
import { startBackend } from '../support/backend.ts';
import { runCommand } from '../support/command.ts';

test('on a project it needs the secret key, takes passwords from the environment and lifts locks', async () => {
  const site = await startBackend();
  onTestFinished(() => site.stop());
  const { publishableKey, secretKey } = site.backend.keys;
  const project = {
    VITE_SUPABASE_URL: site.url,
    VITE_SUPABASE_PUBLISHABLE_KEY: publishableKey,
    OWNER_EMAIL: OWNER.email,
    OWNER_PASSWORD_1: OWNER.password1,
    OWNER_PASSWORD_2: OWNER.password2,
  };
  const owner = (args, env) =>
    runCommand(['owner', ...args], { env: { ...project, SUPABASE_SECRET_KEY: secretKey, ...env } });

  for (const [env, message] of [
    [{ SUPABASE_SECRET_KEY: '' }, 'Set SUPABASE_SECRET_KEY'],
    [{ SUPABASE_SECRET_KEY: publishableKey }, 'Check SUPABASE_SECRET_KEY'],
    [{ OWNER_PASSWORD_2: 'short' }, 'at least 8 characters'],
  ]) {
    expect(await owner([], env)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  }

  const { stdout } = await owner([]);
  expect(stdout).toContain('The owner is created.');
  expect(stdout).not.toContain(OWNER.password1);

  await site.sql("select private.count_login_failures('127.0.0.1', 5)");
  expect((await postFunction(site, 'admin-login', OWNER)).status).toBe(429);
  expect((await owner(['--unlock'])).stdout).toBe('Unlocked 1 address.\n');
  expect((await postFunction(site, 'admin-login', OWNER)).status).toBe(200);
});
