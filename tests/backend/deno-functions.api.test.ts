import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { bundleFunctions } from '../../build/bundle-functions.ts';
import { makeAuthority } from '../../scripts/certificates.ts';
import {
  bundleBytes,
  LOCAL,
  MAX_BUNDLE_BYTES,
  projectEnv,
  runDeno,
  serveFunction,
} from '../../scripts/deno.ts';
import { FUNCTIONS_FOLDER, PACKAGE_FOLDER, SUPABASE_FOLDER } from '../../supabase/local/folders.ts';
import { listFunctions } from '../../supabase/local/functions.ts';
import { connectClient } from '../mcp/client.ts';
import { startBackend } from '../support/backend.ts';
import { png } from '../support/pictures.ts';
import { page, startStandIns } from '../support/stand-in-network.ts';
import { addServices, SERVICE_HOSTS, SERVICE_KEYS } from '../support/stand-in-services.ts';
import { productPage } from '../support/stand-in-sites.ts';
import { scratchFolder } from '../support/template.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');
const names = listFunctions();
const { dependencies } = JSON.parse(read(PACKAGE_FOLDER, 'package.json'));

const configOf = (name) => JSON.parse(read(FUNCTIONS_FOLDER, name, 'deno.json'));
const packageOf = (target) => /^npm:\/?(@?[^@]+)@([^/]+)/.exec(target).slice(1);
const bundles = scratchFolder();

let kit;
beforeAll(async () => {
  await bundleFunctions(bundles, names);
  kit = await startBackend();
});
afterAll(async () => {
  await kit.stop();
  rmSync(bundles, { recursive: true });
});

/** Functions as sources: with `_shared`, and only the packages that they map. */
function stage(functions) {
  const cwd = scratchFolder();
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const folder of [...functions, '_shared'])
    cpSync(join(FUNCTIONS_FOLDER, folder), join(cwd, folder), { recursive: true });
  const imports = Object.assign({}, ...functions.map((name) => configOf(name).imports));
  writeFileSync(join(cwd, 'deno.json'), JSON.stringify({ imports }));
  const mapped = Object.fromEntries(Object.values(imports).map(packageOf));
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ type: 'module', dependencies: mapped }));
  symlinkSync(join(PACKAGE_FOLDER, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  return cwd;
}

async function serve(name, { env = { TOOLATLAS_OFFLINE: '1' }, ...web } = {}) {
  const { url, stop } = await serveFunction(name, {
    cwd: bundles,
    env: { ...env, ...projectEnv(kit.url, kit.backend.keys), DENO_DIR: join(bundles, 'cache') },
    ...web,
  });
  onTestFinished(stop);
  return url;
}

async function post(url, body, apikey = kit.backend.keys.publishableKey) {
  const headers = { apikey, 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}

/** Less optimising and less garbage collection, which a single check does not repay. */
const SHORT_CHECK_FLAGS = '--no-turbofan,--maglev,--min-semi-space-size=64,--max-semi-space-size=64';

// In one run, since most of the work is in `_shared` and the packages.
it('every function passes deno check', async () => {
  const cwd = stage(names);
  writeFileSync(join(cwd, 'all.ts'), names.map((name) => `import './${name}/index.ts';`).join('\n'));
  const { stderr } = await runDeno(['check', ...LOCAL, 'all.ts'], {
    cwd,
    env: { DENO_DIR: join(cwd, 'cache'), DENO_V8_FLAGS: SHORT_CHECK_FLAGS },
  });
  expect(stderr).toMatch(/^Check .*all\.ts/);
}, 180_000);

describe.each(names)('%s', (name) => {
  it("maps each package that it imports to package.json's version, and is in config.toml", async () => {
    const { imports, ...otherSettings } = configOf(name);
    expect(otherSettings, 'deno check does not see these').toEqual({});
    for (const [key, target] of Object.entries(imports)) {
      const [packageName, version] = packageOf(target);
      expect([key, version]).toEqual([expect.stringContaining(packageName), dependencies[packageName]]);
    }
    // Deno's graph of modules has the dynamic imports too, which starting the function would not try.
    const { stdout } = await runDeno(['info', '--json', ...LOCAL, `${name}/index.ts`], {
      cwd: stage([name]),
    });
    const imported = JSON.parse(stdout).modules.flatMap((module) => module.dependencies ?? []);
    expect(imported.map(({ specifier }) => specifier)).toContain('./handler.ts');
    expect(imported.flatMap(({ code, type }) => (code ?? type).error ?? [])).toEqual([]);
    expect(read(SUPABASE_FOLDER, 'config.toml')).toContain(`[functions.${name}]\nverify_jwt = false\n`);
  });

  it('is well within the size limit when bundled, and answers under Deno as it does embedded', async () => {
    expect(bundleBytes(bundles, name)).toBeLessThan(MAX_BUNDLE_BYTES / 2);
    const url = await serve(name);

    const preflight = await fetch(url, { method: 'OPTIONS' });
    expect([preflight.status, preflight.headers.get('access-control-allow-origin')]).toEqual([204, '*']);
    const answer = await post(url, {});
    expect(answer.status).toBeLessThan(500);
    expect(answer).toEqual(await post(`${kit.url}/functions/v1/${name}`, {}));
  });
});

describe('over https under Deno', () => {
  const hosts = Object.values(SERVICE_HOSTS);
  const sites = ['good.tools.test', 'listed.tools.test', 'wrong-name.test'];
  let web, known, online;
  beforeAll(async () => {
    const folder = scratchFolder();
    const authority = makeAuthority(folder, 'authority');
    web = await startStandIns({ tls: authority.issue([...hosts, '*.tools.test']) });
    known = addServices(web);
    const env = {
      DENO_CERT: authority.file,
      GOOGLE_SAFE_BROWSING_KEY: SERVICE_KEYS.safeBrowsing,
      URLHAUS_AUTH_KEY: SERVICE_KEYS.urlhaus,
    };
    online = { env, hosts: [...hosts, ...sites, 'quill.tools.test'], webPort: web.tlsPort };
    return async () => {
      await web.close();
      rmSync(folder, { recursive: true });
    };
  });

  it('checks links and stores their verdicts', async () => {
    const ids = [];
    for (const host of [...sites, 'unresolved.test']) {
      web.site(host, productPage());
      ids.push((await kit.addTool({ url: `https://${host}/` })).id);
    }
    known.registered.set('tools.test', '2020-01-01T00:00:00Z');
    known.safeBrowsing.add('https://listed.tools.test/');

    const { body } = await post(await serve('check-links', online), { ids }, kit.backend.keys.secretKey);
    expect(body.results.map(({ state }) => state)).toEqual(['alive', 'alive', 'failing', 'unknown']);
    expect(
      await kit.sql('select security_score, scan_reason from url_safety_scans order by tool_id'),
    ).toEqual([
      { security_score: 90, scan_reason: 'Website verified as safe' },
      { security_score: 0, scan_reason: 'This site may be deceptive. Advisory provided by Google.' },
      { security_score: 55, scan_reason: 'The certificate belongs to another site.' },
    ]);
  });

  it("reads a page's details", async () => {
    web.site('quill.tools.test', page('<title>Quill &amp; Ink</title>'));
    const url = await serve('fetch-metadata', online);
    const { body } = await post(url, { url: 'quill.tools.test' }, kit.backend.keys.secretKey);
    expect(body).toMatchObject({ name: 'Quill & Ink' });
  });
});

it('upload-picture stores a picture from Deno', async () => {
  const data = png(8, 8).toString('base64');
  const { body } = await post(await serve('upload-picture'), { data }, kit.backend.keys.secretKey);
  const stored = await fetch(kit.url + body.path);
  expect(Buffer.from(await stored.arrayBuffer())).toEqual(png(8, 8));
});

it("mcp answers the SDK's client from Deno, in both eras of the protocol", async () => {
  const ids = (await kit.addTools([{ name: 'Sonnet' }, { name: 'Haiku' }])).map(({ id }) => id);
  const url = await serve('mcp', {
    env: { TOOLATLAS_OFFLINE: '1', TOOLATLAS_SITE_URL: 'https://atlas.example' },
  });
  for (const mode of ['legacy', 'auto']) {
    const { client, ask, faultOf } = await connectClient(url, mode);
    expect(client.getNegotiatedProtocolVersion()).toMatch(mode === 'legacy' ? /^2025/ : /^2026/);
    expect((await client.listTools()).tools).toHaveLength(4);
    const page = `https://atlas.example/tool/${ids[0]}-sonnet`;
    expect((await ask('search_tools', { query: 'sonnet' })).tools).toMatchObject([{ page }]);
    expect((await ask('get_tool', { id: ids[0] })).tool.facts.starting_price).toBe('unknown');
    expect((await ask('find_alternatives', { id: ids[0] })).tool.page).toBe(page);
    expect((await ask('compare_tools', { ids })).tools).toMatchObject([
      { name: 'Sonnet' },
      { name: 'Haiku' },
    ]);
    expect(await faultOf('get_tool', { id: 'one' })).toContain('id');
  }
});
