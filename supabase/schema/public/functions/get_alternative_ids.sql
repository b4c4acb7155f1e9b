CREATE OR REPLACE FUNCTION public.get_alternative_ids (
  p_ids integer[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require_short_list(p_ids, 20, 'ids');
  return (
    select coalesce(jsonb_object_agg(t.id, private.alternative_ids(t)), '{}')
    from public.tools t where t.id = any (p_ids) and t.listed);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_alternative_ids"(integer[]) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_alternative_ids"(integer[]) TO "service_role";

COMMENT ON FUNCTION "public"."get_alternative_ids"(integer[]) IS 'For a static build, which would otherwise download each card once for every tool that it resembles.';

REVOKE ALL ON FUNCTION "public"."get_alternative_ids"(integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_alternative_ids"(integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_alternative_ids"(integer[]) TO "postgres";
