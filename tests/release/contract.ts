import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';

// A contract is lists of facts, by section and name. The same code reads them from a release and from this checkout.

export const importFrom = (checkout, file) => import(pathToFileURL(join(checkout, file)).href);

const isDemand = (fact) => fact.startsWith('requires ');

/** What would break a program written for `released`: a fact that has gone, or a demand that has come. */
export const breaches = (released, current) =>
  Object.entries(released).flatMap(([name, facts]) =>
    current[name]
      ? [
          ...facts
            .filter((fact) => !isDemand(fact) && !current[name].includes(fact))
            .map((fact) => `${name} lost: ${fact}`),
          ...current[name]
            .filter((fact) => isDemand(fact) && !facts.includes(fact))
            .map((fact) => `${name} now ${fact}`),
        ]
      : [`${name} is gone`],
  );

const byName = (rows) => Object.fromEntries(rows.map(({ name, facts }) => [name, facts]));
const ROLES = "unnest('{anon,authenticated,service_role}'::text[]) role";

export const describeRpcs = (sql) =>
  sql(`select proname::text as name, to_json(
      array(select 'for ' || role from ${ROLES} where has_function_privilege(role, p.oid, 'execute'))
      || array(
        select name || ' ' || type::regtype from unnest(proargnames[:pronargs], proargtypes::oid[]) a (name, type))
      || array(select 'requires ' || name from unnest(proargnames[:pronargs - pronargdefaults]) name)) as facts
    from pg_proc p where pronamespace = 'public'::regnamespace order by 1`).then(byName);

export const describeTables = (sql) =>
  sql(`select relname::text as name, to_json(
      array(
        select privilege || ' for ' || role from ${ROLES}, unnest('{select,insert,update,delete}'::text[]) privilege
        where has_table_privilege(role, c.oid, privilege))
      || array_agg(attname || ' ' || atttypid::regtype order by attnum)
      || array_agg('requires ' || attname order by attnum) filter (where attnotnull and not atthasdef and attidentity = '')
    ) as facts
    from pg_class c join pg_attribute on attrelid = c.oid and attnum > 0 and not attisdropped
    where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v') group by c.oid order by 1`).then(
    byName,
  );

export async function describeCommands(checkout, names) {
  const program = new Command();
  for (const name of names) (await importFrom(checkout, `cli/commands/${name}.ts`)).register(program);
  const factsOf = ({ options, registeredArguments }) => [
    ...options.flatMap(({ long, required, mandatory, argChoices }) => [
      required ? `${long} VALUE` : long,
      ...(argChoices ?? []).map((choice) => `${long} ${choice}`),
      ...(mandatory ? [`requires ${long}`] : []),
    ]),
    ...registeredArguments.flatMap(({ required, variadic }, index) => [
      `argument ${index + 1}`,
      ...(variadic ? [`argument ${index + 1} and more`] : []),
      ...(required ? [`requires argument ${index + 1}`] : []),
    ]),
  ];
  return byName(program.commands.map((command) => ({ name: command.name(), facts: factsOf(command) })));
}

/** The variables that are looked up by each part that has settings, when none is set. */
export async function describeSettings(checkout) {
  const names = new Set();
  const env = new Proxy({}, { get: (_, name) => void names.add(name) });
  const load = (file) => importFrom(checkout, file);
  const hosted = { ...(await load('build/settings.ts')).readSettings(env), isHosted: true };
  (await load('build/site-files-plugin.ts')).siteFilesPlugin(hosted);
  await (await load('cli/connect.ts')).connect(hosted).catch(() => 'It has no secret key.');
  (await load('supabase/local/owner.ts')).ownerFromEnvironment(env);
  (await load('supabase/functions/run-jobs/jobs.ts')).offBecause({ visitsSites: true }, env);
  (await load('supabase/functions/_shared/server/live-checks/context.ts')).keysFromEnv(env);
  (await load('supabase/functions/_shared/server/client-address.ts')).clientAddress(
    { headers: new Headers() },
    { env },
  );
  return { environment: [...names] };
}

/** Such as `.tools[].id number`. Keys that are data, such as ids, days and table names, are left out. */
export function fieldsOf(value, path = '') {
  if (value === null) return path ? [path] : [];
  if (typeof value !== 'object') return [`${path} ${typeof value}`];
  const parts = Array.isArray(value)
    ? value.map((item) => ['[]', item])
    : Object.entries(value).flatMap(([key, item]) => (/^[a-z]\w*$/i.test(key) ? [[`.${key}`, item]] : []));
  const fields = parts.flatMap(([step, item]) => fieldsOf(item, path + step));
  return fields.length > 0 ? [...new Set(fields)] : fieldsOf(null, path);
}

/** A field that was null or empty in the release may hold anything now. */
export const withStems = (replies) =>
  Object.fromEntries(
    Object.entries(replies).map(([name, fields]) => [
      name,
      fields.flatMap((field) => [...field.matchAll(/[.[ ]|$/g)].map(({ index }) => field.slice(0, index))),
    ]),
  );

/** The fields of what the commands that need no backend print. */
export function describeOutputs(checkout) {
  const run = (...args) =>
    fieldsOf(
      JSON.parse(
        spawnSync(process.execPath, [join(checkout, 'cli/bin.js'), ...args], {
          env: { TOOLATLAS_OFFLINE: '1' },
          encoding: 'utf8',
        }).stdout,
      ),
    );
  return {
    'check-url': run('check-url', 'https://quill.example/'),
    'import --preview': run('import', '--preview', join(import.meta.dirname, 'record/tools.csv')),
  };
}
