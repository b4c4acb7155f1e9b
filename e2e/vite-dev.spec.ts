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

test('vite dev reads and writes a backend on another origin', async ({ page, site }) => {
  const { id } = await site.toolNamed('Claude');
  const env = {
    VITE_SUPABASE_URL: site.url,
    VITE_SUPABASE_PUBLISHABLE_KEY: site.backend.keys.publishableKey,
  };

  // No route may be added here: Playwright would then answer the preflights itself.
  await withViteDev(env, async (url) => {
    expect(url).not.toBe(site.url);
    await page.goto(`${url}/tool/${id}`);
    await page.getByRole('button', { name: 'Rate 4 stars' }).click(SLOW);
    await expect.poll(async () => (await site.toolNamed('Claude')).average_rating).toBe(4);
    await page.close();
  });
});

test('vite dev brings the embedded backend by default, and keeps its keys private', async ({ request }) => {
  const folder = await copyTemplate('starter');
  await withViteDev(
    { TOOLATLAS_DATA: folder, VITE_SUPABASE_URL: '', VITE_SUPABASE_PUBLISHABLE_KEY: '' },
    async (url) => {
      const [apikey] = /sb_publishable_[\w-]+/.exec(await (await request.get(url)).text());
      const listed = await request.get(`${url}/rest/v1/rpc/list_tools?p_search=chatgpt`, {
        headers: { apikey },
      });
      expect((await listed.json()).tools[0].name).toBe('ChatGPT');
      expect((await fetch(`${url}/@fs${folder}/local.json`)).status).toBe(403);
    },
  );
  rmSync(folder, { recursive: true });
});
