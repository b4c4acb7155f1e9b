CREATE OR REPLACE FUNCTION private.child_name (
  p_child  text,
  p_parent text
)
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
  select btrim(left(p_child, 57 - least(char_length(p_parent), 25))) || ' (' || btrim(left(p_parent, 25)) || ')'
$function$;

COMMENT ON FUNCTION "private"."child_name"(text, text) IS 'For a child whose own name is taken. Names are unique, since a card or a title shows one without its parent.';

REVOKE ALL ON FUNCTION "private"."child_name"(text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."child_name"(text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."child_name"(text, text) TO "postgres";
