CREATE OR REPLACE FUNCTION private.listing_count_statement (
  p_table text
)
  RETURNS text
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select format('select private.add_to_listing_counts(array_agg(to_jsonb(alike))) from (
    select %2$s, count(*) * $1 as change from %1$s where listed group by %2$s) alike having count(*) > 0',
    p_table, private.column_list(null, '{category_id,other_category_ids}' || array_agg(name)))
  from private.tool_fields() where filter is not null
$function$;

COMMENT ON FUNCTION "private"."listing_count_statement"(text) IS 'Counts the tools of a table with the sign $1. It is text, since only a trigger''s own function can read its transition table.';

REVOKE ALL ON FUNCTION "private"."listing_count_statement"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listing_count_statement"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."listing_count_statement"(text) TO "postgres";
