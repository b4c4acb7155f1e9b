CREATE OR REPLACE FUNCTION private.set_tool_fields (
  p_id     integer,
  p_values public.tools
)
  RETURNS public.tools
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  v_names text[] := private.edited_fields();
  t public.tools;
begin
  execute format('update public.tools set (%s) = (%s) where id = $1 returning *',
    private.column_list(null, v_names), private.column_list('($2)', v_names)) into t using p_id, p_values;
  return t;
end
$function$;

REVOKE ALL ON FUNCTION "private"."set_tool_fields"(integer, public.tools) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."set_tool_fields"(integer, public.tools) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."set_tool_fields"(integer, public.tools) TO "postgres";
