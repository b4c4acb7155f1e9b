CREATE OR REPLACE FUNCTION private.tool_text (
  t public.tools
)
  RETURNS bytea
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select convert_to(lower(concat_ws(e'\n', t.name, t.url, t.description, array_to_string(t.tags, e'\n'))), 'utf8')
$function$;

REVOKE ALL ON FUNCTION "private"."tool_text"(public.tools) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tool_text"(public.tools) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tool_text"(public.tools) TO "postgres";
