CREATE OR REPLACE FUNCTION private.count_listing (
  l            private.listing,
  p_tests      text[],
  p_conditions text[],
  p_past_cap   boolean         DEFAULT false
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_source text;
  v_columns text;
  v_counts integer[];
begin
  if (l.found).ids is not null or l.ids is not null or l.has_tag then
    v_columns := (select string_agg(distinct name[1] || ', ', '') from regexp_matches(p_tests::text, '\mt\.\w+', 'g') name);
    v_source := format('from (select %s count(*) as tools %s and t.id <> all ($2) group by %1$s ()) t',
      v_columns, private.listing_scope(l, p_past_cap));
  else
    -- The kept counts, with the bits that are asked about spelled out as the columns that they came from. Each offset has
    -- its columns made once, and not for each use.
    select format('from (
        select %s, tools from (
          select key::bigint & %s as flags, sum(value::integer) as tools from private.listing_counts, jsonb_each(by_facts)
          where coalesce(category_id = ($1).category_id, is_main) group by 1) kept
        union all select %s, -1 %s and t.id = any ($2) offset 0) t',
      string_agg(format(case when a.attndims > 0 then 'array_remove(array[%s], null)::%s as %I' else 'coalesce(%s)::%s as %I' end,
        options, a.atttypid::regtype, name), ', '),
      sum(flags),
      string_agg(format('t.%I', name), ', '), private.listing_scope(l, false))
    into v_source
    from (
      select name, string_agg(format('case when flags & %s <> 0 then %L end', flag, option), ', ') as options, sum(flag) as flags
      from private.filter_bits() where strpos(p_tests::text, 't.' || name) > 0 group by name) columns
    join pg_attribute a on a.attrelid = 'public.tools'::regclass and a.attname = name::name;
  end if;

  execute format('select array[%s] from (select t.tools, %s %s offset 0) tested',
    (select string_agg(format('coalesce(sum(tools) filter (where %s), 0)', condition), ', ') from unnest(p_conditions) condition),
    (select string_agg(format('%s as test%s', test, place), ', ') from unnest(p_tests) with ordinality u (test, place)),
    v_source)
  into v_counts using l, private.hidden_again_ids();
  return v_counts;
end
$function$;

COMMENT ON FUNCTION "private"."count_listing"(private.listing, text[], text[], boolean) IS 'How many tools of a list''s scope meet each condition. The conditions are made of test1, test2 and so on, which are p_tests of the tool t.';

REVOKE ALL ON FUNCTION "private"."count_listing"(private.listing, text[], text[], boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."count_listing"(private.listing, text[], text[], boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."count_listing"(private.listing, text[], text[], boolean) TO "postgres";
