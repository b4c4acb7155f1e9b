CREATE OR REPLACE FUNCTION private.host_of (
  p_url text
)
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
  select lower(substring(p_url from '(?i)^https?://(?:[^/?#]*@)?(?:www\.)?([^/?#:]*)'))
$function$;

REVOKE ALL ON FUNCTION "private"."host_of"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."host_of"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."host_of"(text) TO "postgres";
