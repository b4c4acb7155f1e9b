CREATE OR REPLACE FUNCTION public.admin_find_tool_ids (
  p_filter      text    DEFAULT 'all'::text,
  p_search      text    DEFAULT NULL::text,
  p_category_id integer DEFAULT NULL::integer,
  p_status      text    DEFAULT NULL::text,
  p_missing     text    DEFAULT NULL::text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  SET jit TO 'off'
  SET work_mem TO '32MB'
  AS $function$
declare
  v_matches integer[];
  v_ids integer[];
begin
  perform private.require_admin();
  v_matches := private.tools_containing(p_search);
  execute format('select array(select id from public.tools t where %s order by id)',
    private.narrowed_to(p_category_id, p_status, p_missing) || private.admin_tool_condition(p_filter, v_matches))
  into v_ids using v_matches;
  return to_jsonb(v_ids);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_find_tool_ids"(text, text, integer, text, text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_find_tool_ids"(text, text, integer, text, text) TO "service_role";

COMMENT ON FUNCTION "public"."admin_find_tool_ids"(text, text, integer, text, text) IS 'One JSON value, which the 1,000-row cap does not cut.';

REVOKE ALL ON FUNCTION "public"."admin_find_tool_ids"(text, text, integer, text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_find_tool_ids"(text, text, integer, text, text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_find_tool_ids"(text, text, integer, text, text) FROM PUBLIC, "anon";
