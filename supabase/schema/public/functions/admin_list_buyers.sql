CREATE OR REPLACE FUNCTION public.admin_list_buyers()
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  select private.require_admin();
  select coalesce(jsonb_agg(to_jsonb(buyer) order by lower(name)), '[]') from public.sponsor_buyers buyer;
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_list_buyers"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_list_buyers"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_list_buyers"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_list_buyers"() TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_list_buyers"() FROM PUBLIC, "anon";
