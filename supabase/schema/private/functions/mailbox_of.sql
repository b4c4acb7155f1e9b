CREATE OR REPLACE FUNCTION private.mailbox_of (
  p_address text
)
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
  select translate(regexp_replace(lower(p_address), '\+[^@]*', ''), '.', '')
$function$;

COMMENT ON FUNCTION "private"."mailbox_of"(text) IS 'For counting and barring: many hosts deliver a.b+c@ to ab@.';

REVOKE ALL ON FUNCTION "private"."mailbox_of"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."mailbox_of"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."mailbox_of"(text) TO "postgres";
