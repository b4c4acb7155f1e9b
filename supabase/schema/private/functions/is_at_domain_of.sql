CREATE OR REPLACE FUNCTION private.is_at_domain_of (
  p_url   text,
  p_email text
)
  RETURNS boolean
  LANGUAGE sql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
  select right('.' || rtrim(private.host_of(p_url), '.'), char_length(domain) + 1) = '.' || domain
  from split_part(p_email, '@', 2) domain
$function$;

REVOKE ALL ON FUNCTION "private"."is_at_domain_of"(text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_at_domain_of"(text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."is_at_domain_of"(text, text) TO "postgres";
