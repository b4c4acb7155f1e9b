CREATE OR REPLACE FUNCTION private.like_reading (
  p_tool_id integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return (
    select jsonb_build_array(jsonb_build_object('key', 'like', 'kind', 'like', 'label', 'Alternative to ' || name, 'id', id, 'value', name))
    from public.tools where id = p_tool_id);
end
$function$;

REVOKE ALL ON FUNCTION "private"."like_reading"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."like_reading"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."like_reading"(integer) TO "postgres";
