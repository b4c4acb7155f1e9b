CREATE OR REPLACE FUNCTION public.get_tool (
  p_tool_id integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  p_tool_id := private.merged_into(p_tool_id);
  perform private.require_tool(p_tool_id);
  return (
    select private.tool_detail(t, c)
      || jsonb_build_object('related', private.cards_with_facts(private.related_tool_ids(t, 6)))
    from public.tools t
    left join public.categories c on c.id = t.category_id
    where t.id = p_tool_id);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_tool"(integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_tool"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."get_tool"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_tool"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_tool"(integer) TO "postgres";
