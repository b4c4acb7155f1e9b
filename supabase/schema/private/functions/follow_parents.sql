CREATE OR REPLACE FUNCTION private.follow_parents()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_links private.category_parents[] := array(select row(category_id, parent_id)::private.category_parents from changed);
  v_too_deep integer[];
begin
  if v_links = '{}' then
    return null;
  end if;
  -- Tools that are being counted finish first, and so does another change of parents.
  lock table private.listing_counts in share row exclusive mode;
  if tg_op <> 'DELETE' then
    v_too_deep := array(
      select l.category_id from unnest(v_links) l
      where exists (select from private.category_parents p where p.category_id = l.parent_id or p.parent_id = l.category_id));
    -- What comes back from the trash gives way to what has been arranged since.
    perform private.require(v_too_deep = '{}' or private.is_moving_rows(), 'Categories have only one level of parents.');
    delete from private.category_parents where category_id = any (v_too_deep);
  end if;
  if tg_op = 'UPDATE' then
    v_links := v_links || array(select row(category_id, parent_id)::private.category_parents from former);
  end if;
  perform private.recount_parent(parent_id) from unnest(v_links) l
  where tg_op = 'DELETE' or exists (select from private.listing_counts n where n.category_id = l.category_id and total > 0)
  group by parent_id;
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."follow_parents"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."follow_parents"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."follow_parents"() TO "postgres";
