// One site's life, through the command and the real CLIs: a deploy that is killed, resumed, and then looked after.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ensureWrangler } from '../../cli/deploy/wrangler.ts';
import { ensureBuild } from '../../cli/serve/ensure-build.ts';
import { MIGRATIONS_FOLDER } from '../../supabase/local/folders.ts';
import { listFunctions } from '../../supabase/local/functions.ts';
import { listMigrations } from '../../supabase/local/migrate.ts';
import { startBackend } from '../support/backend.ts';
import { runCommand, spawnCommand } from '../support/command.ts';
import { openAccounts, OWNER } from './accounts.ts';
import { HANG } from './stand-in-api.ts';
import { ACCOUNT } from './stand-in-cloudflare.ts';
import { REF } from './stand-in-supabase.ts';

const SITE = 'https://toolatlas.ada.workers.dev';
const SERVICE_KEYS = {
  GOOGLE_SAFE_BROWSING_KEY: 'browsing-key',
  GOOGLE_WEB_RISK_KEY: 'a "risky" $key #1',
  URLHAUS_AUTH_KEY: 'urlhaus-key',
  TOOLATLAS_SMTP_PASSWORD: 'a mail passphrase',
};
const RECORD_ARGUMENTS = `require('node:fs').appendFileSync(__dirname + '/arguments', JSON.stringify([process.cwd(), ...process.argv]) + '\\n');`;

let accounts, supabase, cloudflare, local, options, killed, halfWay, resumed;
const count = async (table) => (await supabase.sql(`select count(*)::integer from ${table}`))[0].count;

beforeAll(async () => {
  ensureWrangler();
  await ensureBuild();
  accounts = await openAccounts();
  ({ supabase, cloudflare } = accounts);
  Object.assign(supabase.auth, { uri_allow_list: 'https://app.example/**', smtp_host: 'mail.example' });

  local = await startBackend();
  mkdirSync(join(local.dataFolder, 'db'));
  const { id } = await local.addCategory('Mine');
  await local.addTools(['One', 'Two', 'Three'].map((name) => ({ name, category_id: id })));

  writeFileSync(join(accounts.folder, 'record.cjs'), RECORD_ARGUMENTS);
  options = {
    cwd: accounts.folder,
    env: {
      ...accounts.env,
      ...SERVICE_KEYS,
      TOOLATLAS_DATA: local.dataFolder,
      TOOLATLAS_ADDRESS_HEADER: 'X-Real-IP',
      NODE_OPTIONS: `--require ${join(accounts.folder, 'record.cjs')}`,
    },
  };

  const first = await spawnCommand(['deploy', '--project', REF, '--catalogue', 'local'], options);
  supabase.gateway.faults.set(/admin_restore_rows/, async ({ req }) => {
    if ((await req.raw.clone().json()).p_table !== 'public.tools') return undefined;
    return first.stop('SIGKILL').then(HANG);
  });
  killed = await first.exited;
  const [leftBehind] = /[^"]+toolatlas-deploy-\w+/.exec(
    readFileSync(join(accounts.folder, 'arguments'), 'utf8'),
  );
  rmSync(leftBehind, { recursive: true });
  halfWay = { categories: await count('public.categories'), tools: await count('public.tools') };
  supabase.gateway.faults.clear();

  resumed = await runCommand(['deploy'], options);
}, 240_000);
afterAll(() => Promise.all([accounts.close(), local.stop()]));

test('a deploy killed in the middle of the catalogue resumes with no flag, and ends with the doctor', async () => {
  expect(killed.stdout).toContain(`Applied ${listMigrations(MIGRATIONS_FOLDER).length} migrations.`);
  expect(halfWay).toEqual({ categories: 1, tools: 0 });
  expect(resumed.stdout).toMatch(/Schema\n {2}Up to date[^]+Copied 3 tools, 1 category/);
  expect(resumed.stdout).toMatch(
    /Published the Worker "toolatlas"[^]+OK +Schema[^]+The site is published at/,
  );
  expect(await count('public.tools')).toBe(3);
  expect(await supabase.sql('select email from private.owner')).toEqual([{ email: OWNER.OWNER_EMAIL }]);
});

test('a database with no scheduler gets a warning, and the deploy goes on', () => {
  expect(resumed.stdout).toMatch(/Schedule\n {2}Warning: .*pg_cron.*\n\[8\/8\] Site/);
});

test('each function is uploaded as a bundle that needs no package, and authorises its own callers', () => {
  expect(Object.keys(supabase.functions).toSorted()).toEqual(listFunctions());
  for (const { files, entrypoint_path, verify_jwt } of Object.values(supabase.functions)) {
    expect(verify_jwt).toBe(false);
    const bundle = posix.join(entrypoint_path, '../bundle.js');
    expect(Object.keys(files).toSorted()).toEqual([bundle, entrypoint_path]);
    expect(files[bundle]).toContain('serve(createHandler)');
    expect(files[bundle]).not.toMatch(/^import .*"(?!node:)[^"]+";$/m);
  }
});

test("the secrets are set as given, and Auth keeps the owner's own settings", async () => {
  expect(supabase.secrets).toEqual({
    ...SERVICE_KEYS,
    TOOLATLAS_SITE_URL: SITE,
    TOOLATLAS_ADDRESS_HEADER: 'x-real-ip',
  });
  expect(await supabase.sql("select private.setting('address_header')")).toEqual([{ setting: 'x-real-ip' }]);
  expect(supabase.auth).toEqual({
    site_url: SITE,
    uri_allow_list: `https://app.example/**,${SITE}/account,${SITE}/account/reset`,
    external_email_enabled: true,
    smtp_host: 'mail.example',
    security_update_password_require_current_password: true,
  });
  expect(supabase.management.calls.filter((call) => call.startsWith('PATCH'))).toHaveLength(1);
});

test('no secret is in the output, on a command line, in the site or in the folder', () => {
  const read = (file) => readFileSync(join(accounts.folder, file), 'utf8');
  const site = JSON.stringify([cloudflare.workers, cloudflare.files]);
  expect(site).toContain(supabase.keys.publishableKey);
  expect(Object.keys(cloudflare.files)).toContainEqual(expect.stringMatching(/^\/assets\/.+\.js$/));
  expect(read('arguments')).toMatch(/"db","push"[^]+"functions","deploy"[^]+wrangler-dist/);

  const files = readdirSync(accounts.folder).map(read);
  const seen = [site, ...files, killed.stdout, killed.stderr, resumed.stdout, resumed.stderr].join();
  const secrets = [...supabase.hidden, cloudflare.token, 'browsing-key', 'risky', 'urlhaus-key'];
  expect(
    [...secrets, OWNER.OWNER_PASSWORD_1, OWNER.OWNER_PASSWORD_2].filter((secret) => seen.includes(secret)),
  ).toEqual([]);
  expect(JSON.parse(read('.toolatlas-live.json'))).toMatchObject({
    project: REF,
    siteUrl: SITE,
    worker: { account: ACCOUNT, name: 'toolatlas' },
  });
});

test('commands stay local, and reach the site with --live', async () => {
  await supabase.sql("update public.tools set name = 'Renamed online' where name = 'One'");
  const exportTools = (...flags) => runCommand(['export', '--format', 'csv', ...flags], options);
  const [here, online] = [await exportTools(), await exportTools('--live')];
  expect(here.stdout).toContain('One');
  expect(here.stderr).toContain('Add --live');
  expect(online).toMatchObject({ stdout: expect.stringContaining('Renamed online'), stderr: '' });
});
