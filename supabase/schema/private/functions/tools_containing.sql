CREATE OR REPLACE FUNCTION private.tools_containing (
  p_search text
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_text bytea := convert_to(lower(btrim(p_search)), 'utf8');
begin
  perform private.require(coalesce(char_length(btrim(p_search)), 0) <= 200, 'A search can be up to 200 characters long.');
  return case when v_text <> '' then array(select tool_id from private.tool_texts where position(v_text in lowered) > 0) end;
end
$function$;

COMMENT ON FUNCTION "private"."tools_containing"(text) IS 'The tools, listed or not, with this text in their name, address, description or tags. Null if there is no text.';

REVOKE ALL ON FUNCTION "private"."tools_containing"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tools_containing"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tools_containing"(text) TO "postgres";
