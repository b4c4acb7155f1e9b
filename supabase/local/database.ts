import { existsSync, renameSync, rmSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { fuzzystrmatch } from '@electric-sql/pglite/contrib/fuzzystrmatch';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { pgcrypto } from '@electric-sql/pglite/contrib/pgcrypto';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';
import { createPgliteConnection, type PgliteConnection } from '@supabase/lite/pglite';
import type { PostgresConnection } from '@supabase/lite/postgres';
import { createQueue } from './queue.ts';

const JSON_TYPE_IDS = [114, 3802];
const PGLITE_EXIT_CODES: unknown[] = [99, 100, 0];

/** Runs SQL as the database's owner. */
interface Sql {
  /** One statement, with `$1` parameters. */
  query: <Row = Record<string, unknown>>(statement: string, parameters?: unknown[]) => Promise<Row[]>;
  /** Any number of statements. */
  exec: (script: string) => Promise<void>;
}

export interface Database extends Sql {
  connection: PgliteConnection | PostgresConnection;
  /** Every use of `connection` goes through this. The methods of `Database` already do. */
  inTurn: <T>(work: () => Promise<T>) => Promise<T>;
  /** Runs at the start of each turn. */
  beforeTurn?: () => Promise<void>;
  transaction: <T>(work: (sql: Sql) => Promise<T>) => Promise<T>;
  close: () => Promise<void>;
}

/** PGlite writes its own exit codes to the process: as it starts, at each SQL error, and 0 as it closes. */
async function keepingExitCode<T>(work: () => Promise<T>) {
  const { exitCode } = process;
  try {
    return await work();
  } finally {
    if (PGLITE_EXIT_CODES.includes(process.exitCode)) process.exitCode = exitCode;
  }
}

/** Builds the cluster under another name, so that a start which is killed half-way leaves no broken one. */
async function createCluster(folder: string) {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, folder);
}

export async function openPglite(folder: string): Promise<Database> {
  const connection = await keepingExitCode(async () => {
    if (!existsSync(folder)) await createCluster(folder);
    const opened = await createPgliteConnection({
      url: folder,
      pgliteOptions: { extensions: { fuzzystrmatch, pg_trgm, pgcrypto, unaccent } },
    });
    await opened.driver.exec("set timezone = 'UTC'");
    return opened;
  });
  const { driver } = connection;
  // PGlite is one session. Without the queue, concurrent requests share a transaction and so each other's role.
  const queue = createQueue();
  const inTurn = <T>(work: () => Promise<T>) =>
    queue(() =>
      keepingExitCode(async () => {
        await database.beforeTurn?.();
        return work();
      }),
    );
  const sqlOn = (session: Pick<PGlite, 'query' | 'exec'>): Sql => ({
    query: async <Row>(statement: string, parameters?: unknown[]) =>
      (await session.query<Row>(statement, parameters)).rows,
    exec: async (script) => void (await session.exec(script)),
  });
  const sql = sqlOn(driver);

  const database: Database = {
    connection,
    inTurn,
    query: (statement, parameters) => inTurn(() => sql.query(statement, parameters)),
    exec: (script) => inTurn(() => sql.exec(script)),
    transaction: (work) => inTurn(() => driver.transaction((session) => work(sqlOn(session)))),
    close: () => queue(() => keepingExitCode(() => connection.close())),
  };
  return database;
}

/** The same backend on a Postgres server, for tests and benchmarks that need real concurrency. */
export async function openPostgres(url: string): Promise<Database> {
  const { createPostgresConnection } = await import('@supabase/lite/postgres');
  const connection = createPostgresConnection({ url, postgresOptions: { onnotice: () => {} } });
  const { driver } = connection;
  // Lite has already written a JSON argument as text, and the driver would quote that again.
  for (const type of JSON_TYPE_IDS) {
    driver.options.serializers[type] = (value: unknown) =>
      typeof value === 'string' ? value : JSON.stringify(value);
  }
  const sqlOn = (session: Pick<typeof driver, 'unsafe'>): Sql => ({
    query: async <Row>(statement: string, parameters: unknown[] = []) =>
      [...(await session.unsafe(statement, parameters))] as Row[],
    exec: async (script) => void (await session.unsafe(script).simple()),
  });

  return {
    ...sqlOn(driver),
    connection,
    inTurn: (work) => work(),
    transaction: async (work) =>
      (await driver.begin(async (session) => ({ result: await work(sqlOn(session)) }))).result,
    close: () => connection.close(),
  };
}
