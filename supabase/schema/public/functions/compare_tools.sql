CREATE OR REPLACE FUNCTION public.compare_tools (
  p_ids integer[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require_short_list(p_ids, 4, 'ids');
  return (
    select coalesce(jsonb_agg(private.tool_detail(t, c) order by array_position(p_ids, t.id)), '[]')
    from public.tools t
    left join public.categories c on c.id = t.category_id
    where t.id = any (p_ids) and not t.is_draft);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."compare_tools"(integer[]) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."compare_tools"(integer[]) TO "service_role";

COMMENT ON FUNCTION "public"."compare_tools"(integer[]) IS 'In the order asked for. An id of no tool is left out.';

REVOKE ALL ON FUNCTION "public"."compare_tools"(integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."compare_tools"(integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."compare_tools"(integer[]) TO "postgres";
