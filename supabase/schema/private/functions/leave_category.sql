CREATE OR REPLACE FUNCTION private.leave_category (
  p_id      integer,
  p_into_id integer,
  p_most    integer
)
  RETURNS integer
  LANGUAGE plpgsql
  SET search_path TO ''
  SET plan_cache_mode TO 'force_custom_plan'
  AS $function$
declare
  v_moved integer;
begin
  with leaving as materialized (
    select id, category_id = p_id as was_main, into_id, into_id = any (category_id || other_category_ids) as had_both
    from public.tools t, coalesce(p_into_id, nullif(category_id, p_id), other_category_ids[1]) into_id
    where (category_id = p_id or other_category_ids @> array[p_id]) and into_id is not null
    limit p_most for no key update of t
  ), moved as (
    update public.tools t set category_id = case when was_main then into_id else category_id end,
      other_category_ids = array_replace(other_category_ids, p_id, into_id)
    from leaving l where t.id = l.id
  )
  insert into private.merged_tools (category_id, tool_id, category_name, into_id, was_main, had_both)
  select p_id, id, (select name from public.categories where id = p_id), into_id, was_main, had_both from leaving
  on conflict (category_id, tool_id) do update
    set into_id = excluded.into_id, was_main = excluded.was_main, had_both = excluded.had_both, merged_at = now();
  get diagnostics v_moved = row_count;
  return v_moved;
end
$function$;

COMMENT ON FUNCTION "private"."leave_category"(integer, integer, integer) IS 'Moves tools into p_into_id, noting it for an undo. With none, only tools that have another category leave.';

REVOKE ALL ON FUNCTION "private"."leave_category"(integer, integer, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."leave_category"(integer, integer, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."leave_category"(integer, integer, integer) TO "postgres";
