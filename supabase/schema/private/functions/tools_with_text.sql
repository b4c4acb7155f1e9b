CREATE OR REPLACE FUNCTION private.tools_with_text (
  p_patterns text[],
  p_most     integer,
  p_facets   text[]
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
  -- Two letters make no trigram, but they do together with any ASCII character that follows.
  v_pair text := substring(p_patterns[1] from '^%([a-z0-9]{2})%$') || '[\u0001-\u007f]';
begin
  return array(
    select tool_id from private.search_documents
    where literal like p_patterns[1] and (cardinality(p_patterns) = 1 or literal like all (p_patterns))
      and (v_pair is null or literal ~ v_pair or facets @> '{wide}')
      and (v_all = '{}' or facets @> v_all) and (v_any = '{}' or facets && v_any)
    limit p_most);
end
$function$;

COMMENT ON FUNCTION "private"."tools_with_text"(text[], integer, text[]) IS 'Tools whose name, tags or description match every LIKE pattern.';

REVOKE ALL ON FUNCTION "private"."tools_with_text"(text[], integer, text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tools_with_text"(text[], integer, text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tools_with_text"(text[], integer, text[]) TO "postgres";
