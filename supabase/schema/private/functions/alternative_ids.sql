CREATE OR REPLACE FUNCTION private.alternative_ids (
  t public.tools
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  c_most constant integer := 24;
begin
  return private.related_tool_ids(t, c_most);
end
$function$;

REVOKE ALL ON FUNCTION "private"."alternative_ids"(public.tools) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."alternative_ids"(public.tools) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."alternative_ids"(public.tools) TO "postgres";
