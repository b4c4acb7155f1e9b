CREATE OR REPLACE FUNCTION private.state_version (
  p_state jsonb
)
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
  select encode(sha256(convert_to(private.edits_of(p_state)::text, 'utf8')), 'hex')
$function$;

REVOKE ALL ON FUNCTION "private"."state_version"(jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."state_version"(jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."state_version"(jsonb) TO "postgres";
