CREATE OR REPLACE FUNCTION private.tools_compared (
  p_text text
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  c_most_parts constant integer := 5;
begin
  if p_text !~* '\m(vs|versus|compare)\M' then
    return '{}';
  end if;
  return array_remove(array(
    select private.tool_meant(part)
    from unnest((regexp_split_to_array(p_text, '\m(?:vs|versus|compare|and|or|with)\M|,', 'i'))[:c_most_parts]) part), null);
end
$function$;

COMMENT ON FUNCTION "private"."tools_compared"(text) IS 'The listed tools in "X vs Y" or "compare X and Y", in that order.';

REVOKE ALL ON FUNCTION "private"."tools_compared"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tools_compared"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tools_compared"(text) TO "postgres";
