CREATE OR REPLACE FUNCTION public.get_alternatives (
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
    select jsonb_build_object(
      'tool', private.tool_detail(t, c), 'alternatives', private.cards_with_facts(private.alternative_ids(t)))
    from public.tools t
    left join public.categories c on c.id = t.category_id
    where t.id = p_tool_id);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_alternatives"(integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_alternatives"(integer) TO "service_role";

COMMENT ON FUNCTION "public"."get_alternatives"(integer) IS 'The most alike first. A merged duplicate answers as the tool that stayed.';

REVOKE ALL ON FUNCTION "public"."get_alternatives"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_alternatives"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_alternatives"(integer) TO "postgres";
