import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_FOLDER } from '../supabase/local/folders.ts';
import { spawnNode } from '../tests/support/command.ts';
import { copyTemplate } from '../tests/support/template.ts';
import { expect, test } from './support/fixtures.ts';

async function withViteDev(env, work) {
  const vite = spawnNode([join(PACKAGE_FOLDER, 'node_modules/vite/bin/vite.js'), 'dev'], {
    cwd: PACKAGE_FOLDER,
    env: { PORT: '0', ...env },
  });
  try {
    await work((await vite.printed(/http:\/\/127\.0\.0\.1:\d+/))[0]);
  } finally {
    await vite.stop();
  }
}

// The first run bundles the dependencies.
const SLOW = { timeout: 60_000 };
test.slow();

// worker.spec.ts uses a backend on another origin.
test('vite dev gives the page the backend that the settings name', async ({ site }) => {
  const key = site.backend.keys.publishableKey;
  await withViteDev({ VITE_SUPABASE_URL: site.url, VITE_SUPABASE_PUBLISHABLE_KEY: key }, async (url) => {
    expect(await (await fetch(url)).text()).toMatch(new RegExp(`${site.url}.*${key}`));
  });
});

test('vite dev brings the embedded backend by default, and keeps its keys private', async ({ page }) => {
  const folder = await copyTemplate('starter');
  await withViteDev(
    { TOOLATLAS_DATA: folder, VITE_SUPABASE_URL: '', VITE_SUPABASE_PUBLISHABLE_KEY: '' },
    async (url) => {
      await page.goto(url);
      await expect(page.getByRole('article', { name: 'ChatGPT' }).first()).toBeVisible(SLOW);
      expect((await fetch(`${url}/@fs${folder}/local.json`)).status).toBe(403);
      await page.close();
    },
  );
  rmSync(folder, { recursive: true });
});
