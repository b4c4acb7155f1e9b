CREATE OR REPLACE FUNCTION private.trash_tools (
  p_ids        integer[],
  p_group_kind text      DEFAULT NULL::text,
  p_group_id   integer   DEFAULT NULL::integer,
  p_label      text      DEFAULT NULL::text
)
  RETURNS integer
  LANGUAGE plpgsql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  -- The lock keeps a new review from arriving between the copy and the delete.
  v_ids integer[] := array(select id from public.tools where id = any (p_ids) order by id for update);
  v_entries bigint[];
  v_names text[];
begin
  perform private.purge_trash(1000);
  if v_ids = '{}' then
    return 0;
  end if;

  delete from private.trash where kind = 'tool' and item_id = any (v_ids);
  with entries as (
    insert into private.trash (kind, item_id, name, data, category_name, other_category_names, twin_ids, group_kind, group_id)
    select 'tool', t.id, t.name, to_jsonb(t), c.name,
      array(select name from public.categories where id = any (t.other_category_ids) order by array_position(t.other_category_ids, id)),
      array(select id from public.tools where private.url_key(url) = private.url_key(t.url) and id <> t.id),
      p_group_kind, p_group_id
    from public.tools t left join public.categories c on c.id = t.category_id
    where t.id = any (v_ids) order by t.id
    returning id, name)
  select array_agg(id), array_agg(name) into v_entries, v_names from entries;

  perform private.move_out('public.tools', v_entries);
  perform private.audit('trashed', 'tool', cardinality(v_ids), private.audit_items(v_names),
    p_group_kind || ' ' || p_group_id, p_label);
  return cardinality(v_ids);
end
$function$;

COMMENT ON FUNCTION "private"."trash_tools"(integer[], text, integer, text) IS 'Returns how many tools it moved. Ids of no live tool are ignored. Just after an import the statistics still say that the tables are small, so scans are ruled out.';

REVOKE ALL ON FUNCTION "private"."trash_tools"(integer[], text, integer, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."trash_tools"(integer[], text, integer, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."trash_tools"(integer[], text, integer, text) TO "postgres";
