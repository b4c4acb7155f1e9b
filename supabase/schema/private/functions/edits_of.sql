CREATE OR REPLACE FUNCTION private.edits_of (
  p_state jsonb
)
  RETURNS jsonb
  LANGUAGE sql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
  select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(p_state)
  where key !~ '^(fact_checks\.|safety_|discontinued_at)'
$function$;

COMMENT ON FUNCTION "private"."edits_of"(jsonb) IS 'Of a state, what only an edit changes.';

REVOKE ALL ON FUNCTION "private"."edits_of"(jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."edits_of"(jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."edits_of"(jsonb) TO "postgres";
