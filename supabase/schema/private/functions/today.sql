CREATE OR REPLACE FUNCTION private.today()
  RETURNS date
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select (now() at time zone 'utc')::date
$function$;

GRANT EXECUTE ON FUNCTION "private"."today"() TO "service_role";

REVOKE ALL ON FUNCTION "private"."today"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."today"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."today"() TO "postgres";
