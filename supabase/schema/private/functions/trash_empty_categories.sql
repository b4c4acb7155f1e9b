CREATE OR REPLACE FUNCTION private.trash_empty_categories (
  p_ids       integer[],
  p_import_id integer   DEFAULT NULL::integer
)
  RETURNS integer
  LANGUAGE plpgsql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  v_ids integer[];
  v_entries bigint[];
  v_names text[];
begin
  perform from public.categories where id = any (p_ids) order by id for update;
  v_ids := array(
    select id from public.categories c
    where id = any (p_ids) and not exists (select from public.tools where category_id = c.id)
      and not exists (select from public.tools where other_category_ids @> array[c.id]));
  if p_import_id is not null then
    -- An import's category stays for a child that does.
    v_ids := array(select id from unnest(v_ids) id where private.category_family(id) <@ v_ids);
  end if;
  if v_ids = '{}' then
    return 0;
  end if;

  delete from private.trash where kind = 'category' and item_id = any (v_ids);
  with entries as (
    insert into private.trash (kind, item_id, name, data, group_kind, group_id)
    select 'category', id, name, to_jsonb(c),
      case when p_import_id is null then 'category' else 'import' end, coalesce(p_import_id, id)
    from public.categories c where id = any (v_ids)
    returning id, name)
  select array_agg(id), array_agg(name) into v_entries, v_names from entries;

  perform private.move_out('public.categories', v_entries);
  perform private.audit('trashed', 'category', cardinality(v_ids), private.audit_items(v_names));
  return cardinality(v_ids);
end
$function$;

REVOKE ALL ON FUNCTION "private"."trash_empty_categories"(integer[], integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."trash_empty_categories"(integer[], integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."trash_empty_categories"(integer[], integer) TO "postgres";
