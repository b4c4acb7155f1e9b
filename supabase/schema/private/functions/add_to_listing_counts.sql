CREATE OR REPLACE FUNCTION private.add_to_listing_counts (
  p_rows jsonb[]
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  SET jit TO 'off'
  AS $function$
begin
  -- A category's counts by facts grow to many kilobytes, so each is written once, however many tools change.
  with kinds as materialized (
    select private.fact_bits(private.fact_facets(facts)) as flags, filings from (
      select given - '{category_id,other_category_ids,change}'::text[] as facts, array_agg(given) as filings
      from unnest(p_rows) given group by 1) alike
  ), changes as (
    select id, id = main as is_main, flags, sum((given ->> 'change')::integer) as change
    from kinds, unnest(filings) given, coalesce((given ->> 'category_id')::integer, 0) main,
      array_prepend(main, array(select jsonb_array_elements_text(given -> 'other_category_ids')::integer)) ids,
      lateral (select unnest(ids) union select parent_id from private.category_parents where category_id = any (ids)) homes (id)
    group by 1, 2, 3)
  insert into private.listing_counts as n (category_id, is_main, total, by_facts)
  select id, is_main, sum(change), jsonb_object_agg(flags, change) from changes where change <> 0
  group by id, is_main order by id, is_main
  on conflict (category_id, is_main) do update set total = n.total + excluded.total, by_facts = (
    select jsonb_strip_nulls(kept || (
      select jsonb_object_agg(key, nullif(coalesce((kept -> key)::integer, 0) + value::integer, 0)) from jsonb_each(excluded.by_facts)))
    -- The stored value is compressed. This copy is unpacked once, and not for each key.
    from (select n.by_facts #> '{}' as kept offset 0) unpacked);
end
$function$;

COMMENT ON FUNCTION "private"."add_to_listing_counts"(jsonb[]) IS 'Each row has a tool''s categories and filtered facts, and the `change` in the number of such tools.';

REVOKE ALL ON FUNCTION "private"."add_to_listing_counts"(jsonb[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."add_to_listing_counts"(jsonb[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."add_to_listing_counts"(jsonb[]) TO "postgres";
