CREATE OR REPLACE FUNCTION private.recount_parent (
  p_id integer
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  SET jit TO 'off'
  AS $function$
begin
  delete from private.listing_counts where category_id = p_id and not is_main;
  execute format($sql$
    insert into private.listing_counts (category_id, is_main, total, by_facts)
    select $1, false, sum(tool_count), jsonb_object_agg(facts, tool_count) from (
      select private.fact_bits(private.fact_facets(to_jsonb(alike))) as facts, sum(tool_count) as tool_count from (
        select %1$s, count(*) as tool_count from public.tools
        where listed and category_id <> $1 and (category_id = any ($2) or other_category_ids && $2) group by %1$s) alike
      group by 1) counts
    having count(*) > 0
  $sql$, private.column_list(null, array(select name from private.tool_fields() where filter is not null)))
  using p_id, private.category_family(p_id);
end
$function$;

REVOKE ALL ON FUNCTION "private"."recount_parent"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."recount_parent"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."recount_parent"(integer) TO "postgres";
