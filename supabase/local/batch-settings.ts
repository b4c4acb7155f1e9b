import type { PGlite } from '@electric-sql/pglite';
import type { Database } from './database.ts';

const SETTING = /^SELECT (set_config\('[\w.]+', (?:\$1|''), true\))$/;

/**
 * Lite begins a request with up to ten statements that each make one setting, and they cost more than most reads.
 * They are held back and sent as one, just ahead of the request's next statement. If that fails, so does the statement.
 * `run` runs a statement in one session, and a statement that is held back is answered with `noRows`.
 */
export function withBatchedSettings<Options, Result>(
  run: (statement: string, parameters?: unknown[], options?: Options) => Promise<Result>,
  noRows: Result,
): typeof run {
  const calls: string[] = [];
  const values: unknown[] = [];

  return async (statement, parameters, options) => {
    const call = SETTING.exec(statement)?.[1];
    if (call) {
      values.push(...(parameters ?? []));
      calls.push(call.replace('$1', () => `$${values.length}`));
      return noRows;
    }
    if (calls.length > 0) await run(`select ${calls.splice(0).join(', ')}`, values.splice(0));
    return run(statement, parameters, options);
  };
}

export function batchSettings({ connection }: Database) {
  const driver = connection.driver as PGlite;
  const query = driver.query.bind(driver)<unknown>;
  driver.query = withBatchedSettings(query, { rows: [], fields: [] }) as PGlite['query'];
}
