import { execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import postgres from 'postgres';
import { findOnPath, installDebianPackage } from './programs.ts';

const DEBIAN_SERVERS = '/usr/lib/postgresql';

/** The folder that holds `initdb` and `postgres`. Debian keeps it off the PATH. */
function findPostgres() {
  const versions = existsSync(DEBIAN_SERVERS) ? readdirSync(DEBIAN_SERVERS) : [];
  const initdb =
    versions
      .toSorted((a, b) => Number(b) - Number(a))
      .map((version) => join(DEBIAN_SERVERS, version, 'bin/initdb'))
      .find((path) => existsSync(path)) ?? findOnPath('initdb');
  return initdb && dirname(realpathSync(initdb));
}

export const NO_POSTGRES =
  'No Postgres server was found. Install version 15 or later, with `initdb` on the PATH.';

/** In CI a missing server fails the tests that need it. */
export const testsOnPostgres = () => Boolean(findPostgres() || process.env.CI);

function hasCron(programs: string | undefined) {
  const config = programs && join(programs, 'pg_config');
  if (!config || !existsSync(config)) return false;
  const shared = execFileSync(config, ['--sharedir'], { encoding: 'utf8' }).trim();
  return existsSync(join(shared, 'extension/pg_cron.control'));
}

export const testsOnCron = () => hasCron(findPostgres()) || Boolean(process.env.CI);

/** Installs the server, and pg_cron for it, where that can be done. */
export function installPostgres() {
  if (!findPostgres()) installDebianPackage('postgresql');
  const programs = findPostgres();
  if (programs?.startsWith(DEBIAN_SERVERS) && !hasCron(programs)) {
    installDebianPackage(`postgresql-${basename(dirname(programs))}-cron`);
  }
  return programs;
}

export function ensurePostgres() {
  const folder = installPostgres();
  if (!folder) throw new Error(NO_POSTGRES);
  return folder;
}

/** Postgres refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Runs statements on a connection of their own. */
export async function runSql(url: string, statements: string) {
  const sql = postgres(url, { max: 1, onnotice: () => {} });
  try {
    await sql.unsafe(statements);
  } finally {
    await sql.end();
  }
}

/** The same server, with another database or user. */
export function postgresUrl(url: string, { database, user }: { database?: string; user?: string }) {
  const changed = new URL(url);
  if (database) changed.pathname = database;
  if (user) changed.username = user;
  return changed.href;
}

/** Resolves once it accepts connections, with a way to stop it: at once, or cleanly with SIGINT. */
async function launchServer(program: string, args: string[], options: SpawnOptions) {
  const server = spawn(program, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(server, 'exit');
  const quit = () => server.kill('SIGQUIT');
  process.once('exit', quit);

  await new Promise<void>((resolve, reject) => {
    let log = '';
    server.stderr.on('data', function read(chunk) {
      log += String(chunk);
      if (!log.includes('ready to accept connections')) return;
      server.stderr.off('data', read).resume();
      resolve();
    });
    exited.then(() => reject(new Error(`Postgres did not start:\n${log}`)), reject);
  });
  return async (signal: NodeJS.Signals = 'SIGQUIT') => {
    process.off('exit', quit);
    server.kill(signal);
    await exited;
  };
}

function initCluster(programs: string, superuser: string, options: SpawnOptions) {
  const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
  const setUp = ['-D', '.', '-U', superuser, '-A', 'trust', '-E', 'UTF8', `--locale=${locale}`, '--no-sync'];
  execFileSync(join(programs, 'initdb'), setUp, options);
}

/**
 * A throw-away cluster on loopback. `settings` are the server's, such as `{ shared_buffers: '512MB' }`.
 * It is new, or a copy of the folder `saved`, which `stop` has filled.
 */
export async function startPostgres(
  settings: Record<string, string | number> = {},
  superuser = 'postgres',
  saved?: string,
) {
  const programs = ensurePostgres();
  const folder = mkdtempSync(join(tmpdir(), 'toolatlas-postgres-'));
  if (saved) cpSync(saved, folder, { recursive: true });
  const user = unprivilegedUser();
  if (user) execFileSync('chown', ['-R', `${user.uid}:${user.gid}`, folder]);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  if (!saved) initCluster(programs, superuser, options);

  const port = await freePort();
  const flags = Object.entries({
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    port,
    fsync: 'off',
    timezone: 'UTC',
    ...settings,
  }).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  const launch = () => launchServer(join(programs, 'postgres'), ['-D', folder, ...flags], options);
  let stopServer = await launch();

  const url = `postgresql://${superuser}@127.0.0.1:${port}/postgres?sslmode=disable`;
  return {
    url,
    async createDatabase(name: string) {
      await runSql(url, `create database "${name}"`);
      return postgresUrl(url, { database: name });
    },
    async restart() {
      await stopServer();
      stopServer = await launch();
    },
    async stop({ saveIn }: { saveIn?: string } = {}) {
      await stopServer(saveIn ? 'SIGINT' : undefined);
      if (saveIn) cpSync(folder, saveIn, { recursive: true });
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
