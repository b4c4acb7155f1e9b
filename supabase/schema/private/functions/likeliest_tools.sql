CREATE OR REPLACE FUNCTION private.likeliest_tools (
  p_found  private.search_result,
  p_text   text,
  p_terms  private.search_term[],
  p_facets text[],
  p_most   integer
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET plan_cache_mode TO 'force_custom_plan'
  AS $function$
declare
  v_all text[] := private.needed_facets(p_facets);
  v_any text[] := private.category_facets(p_facets);
  v_key text := replace(private.only_words(p_text), ' ', '');
  v_in_name text[] := (select array_agg('name:' || private.stem(word)) from unnest(p_terms)) || v_all;
  v_ids integer[] := array(select id from public.tools where listed and sponsored)
    || array(select tool_id from private.search_documents where name_key >= v_key order by name_key limit p_most)
    || array(
      select tool_id from private.search_documents
      where p_terms <> '{}' and facets @> v_in_name and (v_any = '{}' or facets && v_any) limit p_most)
    || array(
      select tool_id from private.search_documents
      where facets @> (v_all || ('tag:' || p_text)) and (v_any = '{}' or facets && v_any) limit p_most)
    || array(select id from public.tools where listed order by rating_count desc, featured desc, id limit p_most);
begin
  return array(
    select tool_id from private.search_documents
    where tool_id = any (v_ids) and (
      facets @> v_all and (v_any = '{}' or facets && v_any)
      and (literal like all (p_found.patterns) or words @@ p_found.query)) is true);
end
$function$;

COMMENT ON FUNCTION "private"."likeliest_tools"(private.search_result, text, private.search_term[], text[], integer) IS 'When too many tools match to rank them all, those that would rank highest are looked up directly.';

REVOKE ALL ON FUNCTION "private"."likeliest_tools"(private.search_result, text, private.search_term[], text[], integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."likeliest_tools"(private.search_result, text, private.search_term[], text[], integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."likeliest_tools"(private.search_result, text, private.search_term[], text[], integer) TO "postgres";
