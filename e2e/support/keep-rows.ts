const TABLES = `
  select c.oid::regclass::text as name, string_agg(quote_ident(attname), ', ') as columns
  from pg_class c join pg_attribute on attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = ''
  where relkind = 'r' and relnamespace::regnamespace::text in ('public', 'private', 'auth') group by c.oid`;
/** On the server, Auth's are not ours to set. */
const SEQUENCES = 'select * from pg_sequences where sequenceowner = current_user';

/** Copies every row and sequence, and returns a way to put back those that differ, which is far quicker than a new database. */
export async function keepRows({ query, exec }) {
  const tables = await query(TABLES);
  const copies = tables.map(({ name }, n) => `create table kept.t${n} as table ${name};`);
  await exec(`create schema kept; ${copies.join('')} create table kept.sequences as ${SEQUENCES}`);

  const refills = tables.map(
    ({ name, columns }, n) => `
      delete from ${name} now where now::text not in (select old::text from kept.t${n} old);
      insert into ${name} (${columns}) overriding system value
      select ${columns} from kept.t${n} old where old::text not in (select now::text from ${name} now);`,
  );
  // One transaction, in which no trigger or foreign key acts.
  return () =>
    exec(`
      set local session_replication_role = replica;
      ${refills.join('')}
      select setval(format('%I.%I', schemaname, sequencename), coalesce(last_value, start_value), last_value is not null)
      from kept.sequences`);
}
