CREATE OR REPLACE FUNCTION private.is_suggestion (
  p_origin text
)
  RETURNS boolean
  LANGUAGE sql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
  select p_origin in ('visitor', 'maker')
$function$;

COMMENT ON FUNCTION "private"."is_suggestion"(text) IS 'Sent by someone, not found by this site. Each has a row of its own, and is accepted only by itself.';

REVOKE ALL ON FUNCTION "private"."is_suggestion"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_suggestion"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."is_suggestion"(text) TO "postgres";
