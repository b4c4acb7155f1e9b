CREATE OR REPLACE FUNCTION private.is_in_some_tool (
  p_text text
)
  RETURNS boolean
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return private.tools_with_text(private.like_patterns(p_text), 1, private.rare_characters(p_text)) <> '{}';
end
$function$;

REVOKE ALL ON FUNCTION "private"."is_in_some_tool"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_in_some_tool"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."is_in_some_tool"(text) TO "postgres";
