CREATE OR REPLACE FUNCTION private.tool_draft (
  t public.tools
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_names text[] := private.edited_fields();
  v_row jsonb := to_jsonb(t);
begin
  return (select jsonb_object_agg(name, v_row -> name) from unnest(v_names) name);
end
$function$;

REVOKE ALL ON FUNCTION "private"."tool_draft"(public.tools) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tool_draft"(public.tools) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tool_draft"(public.tools) TO "postgres";
