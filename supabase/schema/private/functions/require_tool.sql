CREATE OR REPLACE FUNCTION private.require_tool (
  p_tool_id integer
)
  RETURNS void
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_is_draft boolean := (select is_draft from public.tools where id = p_tool_id);
begin
  if v_is_draft is not false then
    perform private.require(v_is_draft and private.is_admin(), 'This tool does not exist.', 'PT404');
  end if;
end
$function$;

COMMENT ON FUNCTION "private"."require_tool"(integer) IS 'A draft exists only for the admin.';

REVOKE ALL ON FUNCTION "private"."require_tool"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."require_tool"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."require_tool"(integer) TO "postgres";
