import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { testsOnPostgres } from '../../scripts/postgres.ts';
import { listFunctions } from '../../supabase/local/functions.ts';
import { postgresServer } from '../support/postgres/databases.ts';
import { listGrants, listRelations, listRoutines } from './catalogue.ts';
import { FUNCTIONS } from './functions.ts';
import { PUBLIC_RPCS, RPCS } from './rpcs.ts';
import { startSite } from './site.ts';
import { TABLES } from './tables.ts';
import { unfilteredWrites } from './unfiltered-writes.ts';

const NOT_ADMINS = ['user', 'ownerWithoutSession', 'terminatedAdmin', 'expiredAdmin'];
const CALLERS = ['anonymous', ...NOT_ADMINS, 'admin', 'secretKey'];
const OPERATIONS = ['select', 'insert', 'update', 'delete'];
const [NO_TOKEN, FORBIDDEN, DONE] = ['401 42501', '403 42501', 'done'];

const outcomes = (anonymous, notAdmin, admin, secretKey) => ({
  anonymous,
  ...Object.fromEntries(NOT_ADMINS.map((caller) => [caller, notAdmin])),
  admin,
  secretKey,
});

const EXPECTED = {
  anyone: outcomes(DONE, DONE, DONE, DONE),
  signedIn: outcomes(NO_TOKEN, DONE, DONE, FORBIDDEN),
  signedInOrServer: outcomes(NO_TOKEN, DONE, DONE, DONE),
  own: outcomes(NO_TOKEN, 'own rows', 'own rows', DONE),
  admin: outcomes(NO_TOKEN, FORBIDDEN, DONE, DONE),
  adminRows: outcomes(NO_TOKEN, 'no rows', DONE, DONE),
  server: outcomes(NO_TOKEN, FORBIDDEN, FORBIDDEN, DONE),
};

/** The roles that may execute an RPC. */
const GRANTED = {
  anyone: ['anon', 'authenticated', 'service_role'],
  signedIn: ['authenticated'],
  signedInOrServer: ['authenticated', 'service_role'],
  admin: ['authenticated', 'service_role'],
  server: ['service_role'],
};

const NOT_RESTORING = { admin: '409 PT409', secretKey: '409 PT409' };

/** Replies from past the guard, where it cannot be done for that caller or on these databases. */
const PASSED = {
  set_schedule: { secretKey: '200 no_extension' },
  sync_bookmarks: { terminatedAdmin: '401 PT401' },
  admin_restore_rows: NOT_RESTORING,
  admin_settle_restore: NOT_RESTORING,
  admin_finish_restore: NOT_RESTORING,
};

let site;
let relations;
beforeAll(async () => {
  site = await startSite();
  relations = await listRelations(site, 'public');
});
afterAll(() => site.stop());

const namesOf = (objects) => objects.map(({ name }) => name).toSorted();

const IS_SECOND_DATABASE = testsOnPostgres() && !postgresServer();
const rulesTried = new Set();

/**
 * The two databases differ in their roles and grants, but not in their guards. So where the server has run the whole
 * matrix, PGlite tries every caller once for each rule, and otherwise the least caller who is let in.
 */
function callersFor(use, expected) {
  const rule = JSON.stringify([use, expected]);
  if (IS_SECOND_DATABASE && rulesTried.has(rule)) {
    return [CALLERS.find((caller) => !/^(401|403|no rows)/.test(expected[caller]))];
  }
  rulesTried.add(rule);
  return CALLERS;
}

async function expectOutcomes(use, call, expected) {
  const [found, wanted] = [{}, {}];
  for (const caller of callersFor(use, expected)) {
    found[caller] = await call(caller);
    wanted[caller] = expected[caller];
  }
  expect.soft(found, use).toEqual(wanted);
}

test('every table, view, RPC and edge function has an expectation, and every expectation its object', () => {
  expect(namesOf(relations)).toEqual(Object.keys(TABLES).toSorted());
  expect(namesOf(site.routines)).toEqual(namesOf(RPCS));
  expect(listFunctions().toSorted()).toEqual([...new Set(namesOf(FUNCTIONS))]);
});

describe('through the REST API', () => {
  beforeAll(() => site.rollBackRequests());

  test.each(Object.entries(TABLES))('table %s', async (name, rules) => {
    const { key, writable } = relations.find((relation) => relation.name === name);
    const rows = (await site.sql(`select to_jsonb(t) as row from public.${name} t`)).map(({ row }) => row);
    expect(rows.length, 'rows.sql must fill it').toBeGreaterThan(0);
    const path = `/rest/v1/${name}`;
    const oneRow = `${path}?${new URLSearchParams(key.map((column) => [column, `eq.${rows[0][column]}`])).toString()}`;
    const copy = (columns) => Object.fromEntries(columns.map((column) => [column, rows[0][column]]));

    async function touch(caller, count, method, target, body?) {
      const { refusal, data } = await site.send(caller, method, target, body, {
        prefer: 'return=representation',
      });
      if (refusal) return refusal;
      if (data.length === count) return DONE;
      if (data.length === 0) return 'no rows';
      return data.every((row) => row.user_id === site.userIdOf(caller)) ? 'own rows' : 'some rows';
    }
    const attempts = {
      select: (caller) => touch(caller, rows.length, 'GET', path),
      update: (caller) => touch(caller, 1, 'PATCH', oneRow, copy(writable.slice(-1))),
      delete: (caller) => touch(caller, 1, 'DELETE', oneRow),
      async insert(caller) {
        const { refusal = DONE } = await site.send(caller, 'POST', path, copy(writable));
        // A copy meets a unique index only once grants and policies have let it through.
        return refusal === '409 23505' ? DONE : refusal;
      },
    };

    for (const operation of OPERATIONS) {
      const who = rules[operation] ?? 'server';
      const expected = EXPECTED[who === 'admin' && operation !== 'insert' ? 'adminRows' : who];
      await expectOutcomes(operation, attempts[operation], expected);
    }
  });

  const call = (caller, { name, args }) => site.send(caller, 'POST', `/rest/v1/rpc/${name}`, args);

  test.each(RPCS)('RPC $name is for $who', async (rpc) => {
    const outcome = async (caller) => (await call(caller, rpc)).refusal ?? DONE;
    await expectOutcomes('RPC', outcome, { ...EXPECTED[rpc.who], ...PASSED[rpc.name] });
  });

  test('is_admin says yes to a live admin session and the secret key alone', async () => {
    await expectOutcomes(
      'is_admin',
      async (caller) => (await call(caller, { name: 'is_admin', args: {} })).data,
      outcomes(expect.objectContaining({ code: '42501' }), false, true, true),
    );
  });

  test("nothing that a visitor can read holds a browser's or an address's hash", async () => {
    const hashes = await site.sql(`select browser_hash as hash from private.review_authors
      union select caller from private.rate_hits where caller not like '*%'`);
    expect(hashes.length).toBeGreaterThan(1);
    const replies = [];
    for (const rpc of PUBLIC_RPCS) replies.push(await call('user', rpc));
    for (const { name } of relations) replies.push(await site.send('user', 'GET', `/rest/v1/${name}`));
    const seen = replies.map(({ text }) => text).join();
    expect(seen).toContain('Quill');
    expect(hashes.filter(({ hash }) => seen.includes(hash))).toEqual([]);
    expect(
      await site.sql(`select attrelid::regclass::text from pg_attribute, unnest('{anon,authenticated}'::text[]) role
        where attname ~ '^(browser|session|address)_hash$' and has_column_privilege(role, attrelid, attnum, 'select')`),
    ).toEqual([]);
  });
});

test.each(FUNCTIONS)('edge function $name has a use for $who', async ({ name, who, body, passed = DONE }) => {
  await expectOutcomes(
    'edge function',
    async (caller) =>
      (await site.send(caller, 'POST', `/functions/v1/${name}`, await body(site))).refusal ?? DONE,
    who === 'anyone'
      ? outcomes(passed, passed, passed, passed)
      : outcomes('401 unauthorized', '403 forbidden', passed, passed),
  );
});

test('visitors and users hold no grant beyond those that the expectations need', async () => {
  const needed = Object.entries(TABLES).flatMap(([name, rules]) =>
    Object.entries(rules).flatMap(([operation, who]) =>
      (who === 'anyone' ? ['anon', 'authenticated'] : ['authenticated']).map(
        (role) => `${role} ${operation} ${name}`,
      ),
    ),
  );
  expect(await listGrants(site, 'public', ['anon', 'authenticated'])).toEqual(needed.toSorted());
});

test('each RPC is granted to the roles that its expectation needs, and to no other', () => {
  expect(Object.fromEntries(site.routines.map(({ name, roles }) => [name, roles]))).toEqual(
    Object.fromEntries(RPCS.map(({ name, who }) => [name, GRANTED[who]])),
  );
});

test('nothing in `private` can be reached, even with the secret key', async () => {
  const paths = [
    ...(await listRelations(site, 'private')).map(({ name }) => name),
    ...(await listRoutines(site, 'private')).map(({ name }) => `rpc/${name}`),
  ];
  expect(paths).toContain('owner');
  for (const path of paths) {
    const { refusal } = await site.send('secretKey', 'GET', `/rest/v1/${path}`, undefined, {
      'accept-profile': 'private',
    });
    expect(refusal, path).toBe('406 PGRST106');
  }
  expect((await site.send('secretKey', 'GET', '/rest/v1/private.owner')).refusal).toBe('404 PGRST205');

  // The same holds if someone exposes the schema by mistake.
  const roles = ['anon', 'authenticated', 'service_role'];
  expect(await listGrants(site, 'private', roles)).toEqual([]);
  for (const role of roles) {
    expect(await site.sql(`select has_schema_privilege($1, 'private', 'usage') as can`, [role])).toEqual([
      { can: false },
    ]);
  }
});

describe.each(['public', 'private'])('in %s', (schema) => {
  test('every table has row-level security', async () => {
    expect(
      namesOf((await listRelations(site, schema)).filter((each) => each.is_table && !each.has_rls)),
    ).toEqual([]);
  });

  test('every function fixes its search path', async () => {
    const all = await listRoutines(site, schema);
    expect(namesOf(all.filter(({ settings }) => !settings?.includes('search_path=""')))).toEqual([]);
  });

  test('no function updates or deletes without `where`, which hosted Supabase refuses', async () => {
    const all = await listRoutines(site, schema);
    expect(
      all.flatMap(({ name, source }) => unfilteredWrites(source).map((write) => `${name}: ${write}`)),
    ).toEqual([]);
  });
});

test.each([
  ['update t set a = 1; select 1 where true', 1],
  ['update public.t as x set a = (select b from u where c)', 1],
  ['with gone as (delete from t returning a) select from gone where a', 1],
  ["execute format('delete from %s', v_table) -- where", 1],
  ['update t set (a, b) = (1, 2) where c; delete from t where c', 0],
  ['insert into t values (1) on conflict (a) do update set b = 1', 0],
])('the search for unfiltered writes reads "%s" rightly', (source, count) => {
  expect(unfilteredWrites(source)).toHaveLength(count);
});
