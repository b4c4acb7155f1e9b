CREATE OR REPLACE FUNCTION private.tools_with_words (
  p_query  tsquery,
  p_most   integer,
  p_facets text[]  DEFAULT '{}'::text[]
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  SET plan_cache_mode TO 'force_custom_plan'
  AS $function$
declare
  v_all text[] := private.needed_facets(p_facets);
  v_any text[] := private.category_facets(p_facets);
  -- The sample has this many matches where the two ways cost about the same. Fewer would often mislead.
  c_common constant integer := 12;
  v_one_in integer := least(ceil(sqrt(private.listed_count() / p_most)), 50);
  v_with_words integer;
  v_with_all integer;
  v_ids integer[];
begin
  select count(*), count(*) filter (where facets @> v_all and (v_any = '{}' or facets && v_any)) into v_with_words, v_with_all
  from (select words, facets from private.search_documents order by tool_id desc limit c_common * v_one_in) d
  where words @@ p_query;

  if v_with_all >= c_common then
    v_ids := array(
      select tool_id from (select * from private.search_documents order by tool_id desc limit p_most * v_one_in * 2) d
      where words @@ p_query and facets @> v_all and (v_any = '{}' or facets && v_any) limit p_most);
    if cardinality(v_ids) = p_most then
      return v_ids;
    end if;
  elsif v_with_words >= 2 * c_common then
    -- The facets' index is used, and its scattered rows cost twice as much. `is true` hides the words from theirs.
    return array(
      select tool_id from private.search_documents
      where (v_all = '{}' or facets @> v_all) and (v_any = '{}' or facets && v_any) and (words @@ p_query) is true limit p_most);
  end if;

  return array(
    select tool_id from private.search_documents
    where words @@ p_query and (v_all = '{}' or facets @> v_all) and (v_any = '{}' or facets && v_any) limit p_most);
end
$function$;

COMMENT ON FUNCTION "private"."tools_with_words"(tsquery, integer, text[]) IS 'Tools whose words match. The index lists every match before it returns the first, so a common word is found sooner by reading documents in turn. The planner guesses badly at which words those are, so a sample decides.';

REVOKE ALL ON FUNCTION "private"."tools_with_words"(tsquery, integer, text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tools_with_words"(tsquery, integer, text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tools_with_words"(tsquery, integer, text[]) TO "postgres";
