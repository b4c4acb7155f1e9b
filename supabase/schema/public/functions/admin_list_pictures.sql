CREATE OR REPLACE FUNCTION public.admin_list_pictures()
  RETURNS text[]
  LANGUAGE sql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  select private.require_admin();
  select array(select name from private.pictures order by name)
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_list_pictures"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_list_pictures"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_list_pictures"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_list_pictures"() TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_list_pictures"() FROM PUBLIC, "anon";
