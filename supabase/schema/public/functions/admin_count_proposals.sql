CREATE OR REPLACE FUNCTION public.admin_count_proposals()
  RETURNS bigint
  LANGUAGE sql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  select private.require_admin();
  select count(distinct tool_id) from public.proposals where status = 'open';
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_count_proposals"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_count_proposals"() TO "service_role";

COMMENT ON FUNCTION "public"."admin_count_proposals"() IS 'How many tools have any.';

REVOKE ALL ON FUNCTION "public"."admin_count_proposals"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_count_proposals"() TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_count_proposals"() FROM PUBLIC, "anon";
