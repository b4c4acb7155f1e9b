import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { readSettings } from '../../build/settings.ts';
import { connect } from '../../cli/connect.ts';
import { runDoctor } from '../../cli/health/doctor.ts';
import { claimPort } from '../../cli/serve/start-site.ts';
import { pageRoutes } from '../../build/prerender/page-routes.ts';
import { openCatalogue } from '../../build/prerender/catalogue.ts';
import { RELEASE } from '../../supabase/functions/_shared/domain/release.ts';
import { startBackend } from '../support/backend.ts';
import { drawer } from '../support/drawer.ts';
import { runCommand } from '../support/command.ts';
import { codedError, startStandIns } from '../support/stand-in-network.ts';
import { addServices, SERVICE_HOSTS } from '../support/stand-in-services.ts';

const SHELL = readFileSync('index.html', 'utf8');

let kit, web, gateway, env, pages, undrawn, lastFixes;
/** What the platform in front of the backend does differently in a test. */
let platform;

beforeAll(async () => {
  web = await startStandIns();
  kit = await startBackend({ network: web.network });
  await kit.addTool({ name: `Quill & "Co's" <AI>` });
  gateway = await claimPort(0);
  gateway.answerWith((request) => {
    const { pathname } = new URL(request.url);
    if (pathname.startsWith('/tool/')) return platform.page(request);
    return platform.answer(pathname) ?? kit.backend.handle(request, platform.address);
  });
  env = {
    TOOLATLAS_OFFLINE: '1',
    VITE_SUPABASE_URL: gateway.url,
    VITE_SUPABASE_PUBLISHABLE_KEY: kit.backend.keys.publishableKey,
    SUPABASE_SECRET_KEY: kit.backend.keys.secretKey,
    TOOLATLAS_SITE_URL: gateway.url,
  };
  const { site } = readSettings(env);
  pages = pageRoutes({ site, catalogue: openCatalogue(site), shell: () => SHELL, drawer });
  undrawn = pageRoutes({ site, catalogue: openCatalogue(site), shell: () => SHELL, drawer() {} });
});
beforeEach(async () => {
  addServices(web);
  platform = { address: '93.184.215.14', answer: () => undefined, page: pages.fetch };
  await kit.backend.database.exec(`
    update private.schedule set set_at = now() - interval '1 day', ticked_at = now(), unanswered = 0, url = null;
    update private.jobs set failures = 0, error = null;
    select private.put_setting('backed_up_at', now()::text), private.put_setting('restoring_backup', null),
      private.put_setting('address_header', 'cf-connecting-ip')`);
});
afterAll(() => Promise.all([gateway.close(), kit.stop(), web.close()]));

/** The checks that did not pass, as `id status: detail`. Each failure must name a fix. */
async function findings(changes = {}) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const isOk = await runDoctor(await connect(readSettings({ ...env, ...changes })), { json: true });
  const { ok, checks } = JSON.parse(log.mock.lastCall[0]);
  log.mockRestore();
  const failures = checks.filter(({ status }) => status === 'failed');
  expect([ok, isOk]).toEqual([failures.length === 0, failures.length === 0]);
  lastFixes = failures.map(({ fix }) => fix);
  for (const fix of lastFixes) expect(fix).toMatch(/\w/);
  return checks
    .filter(({ status }) => status !== 'ok')
    .map(({ id, status, detail }) => `${id} ${status}: ${detail}`);
}
const finding = (pattern) => [expect.stringMatching(pattern)];
const sql = (text) => () => kit.backend.database.exec(text);
const refuse = (name, status, body = {}) => {
  platform.answer = (path) => (path.endsWith(name) ? Response.json(body, { status }) : undefined);
};

it('finds nothing wrong with a sound install', async () => {
  expect(await findings()).toEqual([]);
});

it.each([
  [
    /^https failed: .*could not fetch data\.iana\.org.*No secure/,
    () => web.fail(SERVICE_HOSTS.directory, 'ERR_TLS_CERT_ALTNAME_INVALID'),
  ],
  [/^https failed: .*Name resolution/, () => web.resolve(SERVICE_HOSTS.directory, codedError('EAI_AGAIN'))],
  [/^address failed: No cf-connecting-ip header/, () => (platform.address = '')],
  [/^address failed: .*not one address/, () => (platform.address = '192.0.2.1, 93.184.215.14')],
  [/^address warning: .*10\.0\.0\.2, a private/, () => (platform.address = '10.0.0.2')],
  [
    /^address failed: .*database reads x-real-ip/,
    sql("select private.put_setting('address_header', 'x-real-ip')"),
  ],
  [/^schedule failed: There is no schedule/, sql('update private.schedule set set_at = null')],
  [/^schedule failed: .*never run/, sql('update private.schedule set ticked_at = null')],
  [/^schedule warning: .*just been set/, sql('update private.schedule set ticked_at = null, set_at = now()')],
  [
    /^schedule failed: .*last ran 2 hours ago/,
    sql("update private.schedule set ticked_at = now() - interval '2 hours'"),
  ],
  [
    /^schedule failed: .*3 calls .*\(status 404\)/,
    sql("update private.schedule set unanswered = 3, last_refusal = 'status 404'"),
  ],
  [
    /^schedule warning: .*restore is unfinished/,
    sql("select private.put_setting('restoring_backup', 'a backup')"),
  ],
  [
    /^jobs failed: Link checks: No network\./,
    sql("update private.jobs set failures = 1, error = 'No network.' where name = 'links'"),
  ],
  [/^backup warning: No backup/, sql("select private.put_setting('backed_up_at', null)")],
  [
    /^backup warning: .*8 days ago/,
    sql("select private.put_setting('backed_up_at', (now() - interval '8 days')::text)"),
  ],
  [
    /^backup failed: .*31 days ago/,
    sql("select private.put_setting('backed_up_at', (now() - interval '31 days')::text)"),
  ],
  [/^page warning: .*shows nothing/, () => (platform.page = undrawn.fetch)],
  [/^page failed: .*status 404/, () => (platform.page = () => new Response(SHELL, { status: 404 }))],
  [/^page failed: .*until a script has run/, () => (platform.page = () => new Response(SHELL))],
])('finds %s', async (pattern, spoil) => {
  await spoil();
  expect(await findings()).toEqual(finding(pattern));
});

it('finds a schema that is behind, ahead or from before this check', async () => {
  const renumber = (from, to) =>
    kit.sql('update supabase_migrations.schema_migrations set version = $2 where version = $1', [from, to]);
  await renumber(RELEASE.lastMigration, '30000101000000');
  expect(await findings()).toEqual(['schema failed: The database lacks 1 migration.']);
  await kit.sql('insert into supabase_migrations.schema_migrations (version) values ($1)', [
    RELEASE.lastMigration,
  ]);
  expect(await findings()).toEqual(
    finding(/^schema warning: .*1 migration that this ToolAtlas does not know/),
  );
  await kit.sql("delete from supabase_migrations.schema_migrations where version = '30000101000000'");

  await kit.sql('alter function admin_get_health rename to unknown_to_it');
  onTestFinished(sql('alter function unknown_to_it rename to admin_get_health'));
  const [schema, ...others] = await findings();
  expect(schema).toBe('schema failed: The schema is missing, or from an earlier release.');
  expect(others).toEqual(Array(5).fill(expect.stringContaining('skipped')));
});

it('finds functions that are missing or from another release', async () => {
  const { api } = kit.backend.dependencies;
  const { fetch } = api;
  const replies = { 'save-tool': 404, 'submit-tool': 204 };
  const spy = vi.spyOn(api, 'fetch').mockImplementation(async (url, init) => {
    const status = replies[url.split('/').at(-1)];
    return status ? new Response(null, { status }) : fetch(url, init);
  });
  expect(await findings()).toEqual([
    'functions failed: Not answering: save-tool. From another release: submit-tool.',
  ]);
  spy.mockRestore();

  refuse('check-health', 404);
  expect((await findings()).map((line) => line.split(':')[0])).toEqual([
    'functions failed',
    'https skipped',
    'address skipped',
  ]);
  refuse('check-health', 401, { message: 'Invalid JWT' });
  expect((await findings())[0]).toBe('functions failed: check-health answered with status 401: Invalid JWT');
});

it('tells a site that cannot read the backend from one that makes no pages', async () => {
  refuse('get_tool', 500);
  expect(await findings()).toEqual(finding(/^page failed/));
  expect(lastFixes).toEqual(finding(/could not read the backend/));
  platform.page = () => new Response(SHELL);
  await findings();
  expect(lastFixes).toEqual(finding(/build and upload/));
});

it('finds a backend or a site that is not there, and a wrong key', async () => {
  const closed = await claimPort(0);
  await closed.close();
  expect(await findings({ VITE_SUPABASE_URL: closed.url })).toEqual(
    finding(/^backend failed: .*did not answer/),
  );
  expect(await findings({ SUPABASE_SECRET_KEY: 'sb_secret_wrong' })).toEqual(
    finding(/^backend failed: .*refused/),
  );
  expect(await findings({ TOOLATLAS_SITE_URL: closed.url })).toEqual(
    finding(/^page failed: .*did not answer/),
  );
  expect(await findings({ TOOLATLAS_SITE_URL: '' })).toEqual(finding(/^page failed: .*not known/));
  expect(await findings({ TOOLATLAS_SITE_URL: 'https://site.invalid' })).toEqual(
    finding(/^page skipped: .*offline/),
  );
});

it('the command prints each fix and exits with 1, until a backup has been written', async () => {
  await kit.sql("select private.put_setting('backed_up_at', '2020-01-01')");
  expect((await runCommand(['export', '/no/such/folder.json'], { env })).code).toBe(1);
  const before = await runCommand(['doctor'], { env });
  expect(before).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^Failed +Backup: .*\n +Fix: Download/m),
  });
  expect(before.stdout).toMatch(/\n8 of 9 checks passed, 1 failed\.\n$/);

  await runCommand(['export'], { env });
  expect(await findings()).toEqual([]);
});

it('the command does not open a stopped backend', async () => {
  const { code, stdout } = await runCommand(['doctor', '--json'], {
    env: { TOOLATLAS_DATA: `${kit.dataFolder}/none` },
  });
  expect([code, JSON.parse(stdout).checks]).toMatchObject([
    1,
    [{ detail: expect.stringContaining('is not running') }],
  ]);
});
