CREATE OR REPLACE FUNCTION private.undo_merge (
  p_id integer
)
  RETURNS integer
  LANGUAGE plpgsql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  v_moved integer;
begin
  with undone as (
    delete from private.merged_tools where category_id = p_id
      and tool_id = any (array(select tool_id from private.merged_tools where category_id = p_id limit 250))
    returning *, coalesce(
      (select id from public.categories where id = p_id),
      (select id from public.categories where lower(btrim(name)) = lower(btrim(category_name)))) as home_id
  ), returning_tools as (
    select t.id, home_id, had_both, heir_id, was_main and t.category_id = heir_id as takes_main
    from undone u join public.tools t on t.id = u.tool_id, lateral (
      -- A later merge may have taken it further. One that the owner has moved since stays.
      select into_id as heir_id from private.merged_tools
      where tool_id = t.id and merged_at >= u.merged_at and into_id = any (t.category_id || t.other_category_ids)
      order by merged_at limit 1) heir
    where home_id <> t.category_id and u.merged_at >= private.trash_cutoff())
  update public.tools t set category_id = case when takes_main then home_id else category_id end,
    other_category_ids = (case
      when takes_main then case when had_both then heir_id || other_category_ids else other_category_ids end
      when had_both then other_category_ids || home_id
      else array_remove(other_category_ids, heir_id) || home_id end)[:9]
  from returning_tools r where t.id = r.id;
  get diagnostics v_moved = row_count;
  return v_moved;
end
$function$;

COMMENT ON FUNCTION "private"."undo_merge"(integer) IS 'Moves one batch back to the category, or to the one that has its name now.';

REVOKE ALL ON FUNCTION "private"."undo_merge"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."undo_merge"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."undo_merge"(integer) TO "postgres";
