CREATE OR REPLACE FUNCTION private.unmerge_tools (
  p_ids integer[]
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  m private.tool_merges;
begin
  for m in delete from private.tool_merges where merged_id = any (array(select id from public.tools where id = any (p_ids))) returning * loop
    perform private.move_marks(m.tool_id, m.merged_id, m.moved);
  end loop;
end
$function$;

REVOKE ALL ON FUNCTION "private"."unmerge_tools"(integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."unmerge_tools"(integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."unmerge_tools"(integer[]) TO "postgres";
