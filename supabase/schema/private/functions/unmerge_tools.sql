CREATE OR REPLACE FUNCTION private.unmerge_tools (
  p_ids integer[]
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  m private.tool_merges;
  v_id integer;
  v_shared integer[];
begin
  -- The tool that stayed may be the one that comes back last. In a chain, the latest merge is undone first.
  for v_id in
    select merged_id from private.tool_merges
    where (merged_id = any (p_ids) or tool_id = any (p_ids)) and exists (select from public.tools where id = merged_id)
    order by jsonb_array_length(moved -> 'merges') desc
  loop
    delete from private.tool_merges where merged_id = v_id returning * into m;
    perform private.move_marks(m.tool_id, m.merged_id, m.moved);
    update private.tool_merges set tool_id = m.merged_id
    where merged_id = any (array(select jsonb_array_elements(m.moved -> 'merges')::integer)) and tool_id = m.tool_id;
    v_shared := array(select jsonb_array_elements(m.moved -> 'categories')::integer);
    update public.tools set category_id = case when category_id <> all (v_shared) then category_id end,
      other_category_ids = array(select other from unnest(other_category_ids) other where other <> all (v_shared))
    where id = m.tool_id and (category_id || other_category_ids) && v_shared;
  end loop;
end
$function$;

REVOKE ALL ON FUNCTION "private"."unmerge_tools"(integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."unmerge_tools"(integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."unmerge_tools"(integer[]) TO "postgres";
