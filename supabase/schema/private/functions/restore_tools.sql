CREATE OR REPLACE FUNCTION private.restore_tools (
  p_ids integer[],
  p_job text      DEFAULT NULL::text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  v_entries bigint[];
  v_names text[];
  v_kept text[];
begin
  perform private.lock_addresses();
  with wanted as (
    select id, item_id, name, twin_ids, private.url_key(data ->> 'url') as key from private.trash
    where kind = 'tool' and item_id = any (p_ids) and deleted_at >= private.trash_cutoff() for update
  ), judged as (
    select id, name,
      -- Of several with one address, the last deleted comes back, with any that were listed beside it.
      (id = first_value(id) over same_address or first_value(item_id) over same_address = any (twin_ids))
      and not exists (select from public.tools where id = w.item_id)
      and array(select id from public.tools where private.url_key(url) = w.key) <@ twin_ids as is_free
    from wanted w window same_address as (partition by key order by id desc))
  select coalesce(array_agg(id) filter (where is_free), '{}'), array_agg(name order by id) filter (where is_free),
    coalesce(array_agg(name order by id) filter (where not is_free), '{}')
  into v_entries, v_names, v_kept from judged;

  if v_entries <> '{}' then
    perform private.restore_categories(array(
      select (data ->> 'category_id')::integer from private.trash where id = any (v_entries)
      union
      select jsonb_array_elements_text(data -> 'other_category_ids')::integer from private.trash where id = any (v_entries)));
    perform private.set_moving_rows(true);
    perform private.put_back('public.tools', (
      select jsonb_agg(x.data || jsonb_build_object('category_id', coalesce(same.id, namesake.id), 'other_category_ids', array(
        select coalesce(
          (select id from public.categories where id = other::integer),
          (select id from public.categories where lower(btrim(name)) = lower(btrim(x.other_category_names[place]))))
        from jsonb_array_elements_text(x.data -> 'other_category_ids') with ordinality as others (other, place) order by place)))
      from private.trash x
      left join public.categories same on same.id = (x.data ->> 'category_id')::integer
      left join public.categories namesake on lower(btrim(namesake.name)) = lower(btrim(x.category_name))
      where x.id = any (v_entries)));
    perform private.return_dependents(v_entries);
    perform private.set_moving_rows(false);
    perform private.unmerge_tools(p_ids);
    perform private.settle_sponsorships(p_ids);
    perform private.audit('restored', 'tool', cardinality(v_entries), private.audit_items(v_names), p_job);
  end if;
  return jsonb_build_object('restored', cardinality(v_entries), 'kept', v_kept);
end
$function$;

COMMENT ON FUNCTION "private"."restore_tools"(integer[], text) IS 'Returns { restored, kept }. `kept` names the tools that stay in the trash, because their address is listed again.';

REVOKE ALL ON FUNCTION "private"."restore_tools"(integer[], text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."restore_tools"(integer[], text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."restore_tools"(integer[], text) TO "postgres";
