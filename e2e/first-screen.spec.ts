import { gzipSync } from 'node:zlib';
import { holdScripts, servePlainApp, takenOver } from './support/drawn-pages.ts';
import { expect, test } from './support/fixtures.ts';
import { cards } from './support/locators.ts';

test.use({ siteOptions: { seed: 'starter' } });

const MOST_BYTES = { script: 125_000, html: 43_000 };

function watchCalls(page) {
  const calls = [];
  page.on('request', (call) =>
    calls.push(/\/(?:rest\/v1\/rpc|functions\/v1)\/([\w-]+)/.exec(call.url())?.[1]),
  );
  return () => calls.filter(Boolean).toSorted((a, b) => a.localeCompare(b));
}

test('a first screen shows from its HTML alone, and responds after at most 125 kB of script and no request', async ({
  page,
  request,
  site,
}) => {
  await site.sql(
    `insert into tools (name, url) select 'Bulk ' || n, 'https://bulk-' || n || '.example/' from generate_series(1, 2500) n`,
  );
  const calls = watchCalls(page);
  // Only what the inline script asks for ever arrives, and not before it is let through.
  let allowed = [];
  let named, release;
  await page.route('**/assets/*.js', async (route) => {
    await named;
    if (allowed.includes(route.request().url())) await route.continue();
  });

  for (const path of ['/', '/category/chatbots', '/tool/1']) {
    named = new Promise((resolve) => (release = resolve));
    const response = await page.goto(path, { waitUntil: 'commit' });
    await expect(page.getByRole('button', { name: /^Bookmark / }).first()).toBeVisible();
    await expect(page.locator('script[type=module]')).toBeAttached();
    expect(response.headers()['content-security-policy']).toMatch(
      /script-src 'self' 'sha256-[^']+'; style-src 'self' 'sha256-[^']+';/,
    );
    expect(gzipSync(await response.body()).length).toBeLessThanOrEqual(MOST_BYTES.html);

    allowed = await page
      .locator('script[src], link[rel=modulepreload]')
      .evaluateAll((tags) => tags.map(({ src, href }) => src ?? href));
    const files = await Promise.all(allowed.map(async (address) => (await request.get(address)).body()));
    const inline = await page.locator('script:not([type])').textContent();
    const bytes = [...files, inline].reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes, path).toBeLessThanOrEqual(MOST_BYTES.script);

    release();
    await takenOver(page);
    // A tool's page counts its view, and asks for what it has not drawn.
    if (path === '/tool/1') await expect.poll(calls).toContain('increment_tool_view');
    expect(calls()).toEqual(path === '/tool/1' ? expect.not.arrayContaining(['get_tool']) : []);
  }
});

test('the plain app makes its two requests before its script has come', async ({ page }) => {
  const calls = watchCalls(page);
  await servePlainApp(page);
  const release = await holdScripts(page);
  await page.goto('/', { waitUntil: 'commit' });
  await expect.poll(calls).toEqual(['get_overview', 'list_tools']);
  release();
  await expect(cards(page)).toHaveCount(20);
  expect(calls().filter((name) => /overview|list_tools/.test(name))).toHaveLength(2);
});

test('hashed files are compressed and cached for good, and a missing one is a 404', async ({ request }) => {
  const [path] = /\/assets\/[^"]+\.js/.exec(await (await request.get('/')).text());
  expect((await request.get(path)).headers()).toMatchObject({
    'content-encoding': 'br',
    'cache-control': 'public, max-age=31536000, immutable',
  });
  expect((await request.get('/assets/gone.js')).status()).toBe(404);
});
