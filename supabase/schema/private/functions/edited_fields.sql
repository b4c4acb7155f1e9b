CREATE OR REPLACE FUNCTION private.edited_fields()
  RETURNS text[]
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select array(select name from private.tool_fields() where name <> all (private.generated_columns('public.tools')))
$function$;

REVOKE ALL ON FUNCTION "private"."edited_fields"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."edited_fields"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."edited_fields"() TO "postgres";
