CREATE OR REPLACE FUNCTION private.excerpt (
  p_text    text,
  p_longest integer
)
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
  select case when char_length(line) > p_longest then left(line, p_longest - 1) || '…' else line end
  from btrim(regexp_replace(coalesce(p_text, ''), '[[:space:][:cntrl:]\u0085\u2028\u2029\u202a-\u202e\u2066-\u2069]+', ' ', 'g')) line
$function$;

COMMENT ON FUNCTION "private"."excerpt"(text, integer) IS 'On one line and in one direction, so that a stranger''s text cannot pose as ours.';

REVOKE ALL ON FUNCTION "private"."excerpt"(text, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."excerpt"(text, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."excerpt"(text, integer) TO "postgres";
