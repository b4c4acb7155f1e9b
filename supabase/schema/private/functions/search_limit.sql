CREATE OR REPLACE FUNCTION private.search_limit()
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_listed integer := private.listed_count();
begin
  return case when v_listed <= private.setting('search_unlimited_up_to')::integer then greatest(v_listed, 1)
    else private.setting('search_limit')::integer end;
end
$function$;

REVOKE ALL ON FUNCTION "private"."search_limit"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."search_limit"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."search_limit"() TO "postgres";
