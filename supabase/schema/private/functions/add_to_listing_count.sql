CREATE OR REPLACE FUNCTION private.add_to_listing_count (
  p_row    jsonb,
  p_change bigint
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  v_facts text := private.fact_bits(private.fact_facets(p_row));
  v_main integer := coalesce((p_row ->> 'category_id')::integer, 0);
  v_ids integer[] := v_main || array(select jsonb_array_elements_text(p_row -> 'other_category_ids')::integer);
begin
  insert into private.listing_counts as n (category_id, is_main, total, by_facts)
  select id, id = v_main, p_change, jsonb_build_object(v_facts, p_change)
  from (select unnest(v_ids) union select parent_id from private.category_parents where category_id = any (v_ids)) homes (id)
  order by id
  on conflict (category_id, is_main) do update set total = n.total + p_change, by_facts = jsonb_strip_nulls(
    n.by_facts || jsonb_build_object(v_facts, nullif(coalesce((n.by_facts -> v_facts)::integer, 0) + p_change, 0)));
end
$function$;

REVOKE ALL ON FUNCTION "private"."add_to_listing_count"(jsonb, bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."add_to_listing_count"(jsonb, bigint) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."add_to_listing_count"(jsonb, bigint) TO "postgres";
