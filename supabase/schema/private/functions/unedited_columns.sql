CREATE OR REPLACE FUNCTION private.unedited_columns()
  RETURNS text[]
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select array(select jsonb_object_keys(to_jsonb(jsonb_populate_record(null::public.tools, '{}'))) except select unnest(private.edited_fields()))
$function$;

REVOKE ALL ON FUNCTION "private"."unedited_columns"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."unedited_columns"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."unedited_columns"() TO "postgres";
