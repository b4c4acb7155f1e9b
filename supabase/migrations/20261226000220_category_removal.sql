-- Deleting, merging and restoring, where a tool has several categories.

alter table private.merged_tools
  add column was_main boolean not null default true,
  add column had_both boolean not null default false;
comment on column private.merged_tools.had_both is 'The tool was in into_id already, and stays there after an undo.';

alter table private.trash add column other_category_names text[] not null default '{}';
comment on column private.trash.other_category_names is 'In the order of the tool''s other_category_ids.';

create function private.leave_category(p_id integer, p_into_id integer, p_most integer) returns integer
language plpgsql set search_path = '' set plan_cache_mode = force_custom_plan as $$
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
$$;
comment on function private.leave_category is 'Moves tools into p_into_id, noting it for an undo. With none, only tools that have another category leave.';

create or replace function private.undo_merge(p_id integer) returns integer
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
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
$$;

create or replace function public.admin_merge_categories(p_id integer, p_into_id integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  c_batch constant integer := 250;
  v_family integer[];
  v_moved integer;
  v_is_done boolean;
begin
  perform private.require_admin();
  perform private.require(p_id <> p_into_id, 'Choose two different categories.');
  perform from public.categories where id = p_id for update;
  perform private.require_category(p_id);
  perform private.require_category(p_into_id);

  v_family := private.category_family(p_id);
  v_moved := private.leave_category(p_id, p_into_id, c_batch);
  v_is_done := private.trash_empty_categories(array[p_id]) > 0;
  -- Its children follow its tools. The trash has their old places.
  insert into private.category_parents
  select id, coalesce((select parent_id from private.category_parents where category_id = p_into_id), p_into_id)
  from unnest(v_family) id where v_is_done and id not in (p_id, p_into_id);
  return jsonb_build_object('moved', v_moved, 'done', v_is_done);
end
$$;

create function private.sole_tools(p_id integer) returns integer[]
language sql stable set search_path = '' as $$
  select array(select id from public.tools where category_id = p_id and other_category_ids = '{}' order by id)
$$;
comment on function private.sole_tools is 'The tools that have no other category, and so go with this one.';

create or replace function public.admin_trash_category(p_id integer, p_tool_count integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_name text;
  v_ids integer[];
  v_moved integer;
begin
  perform private.require_admin();
  select name into v_name from public.categories where id = p_id for update;
  perform private.require_category(p_id);
  v_ids := private.sole_tools(p_id);
  perform private.require(cardinality(v_ids) <= p_tool_count,
    format('The number of tools in this category is now %s. Please confirm again.', cardinality(v_ids)), 'PT409');
  v_moved := private.trash_tools(private.first_tools(v_ids[:500]), 'category', p_id, v_name);
  if v_moved = cardinality(v_ids) then
    perform private.leave_category(p_id, null, 250);
  end if;
  return jsonb_build_object('moved', v_moved, 'done', private.trash_empty_categories(array[p_id]) > 0);
end
$$;

create or replace function public.admin_delete_category(p_id integer, p_tool_count integer) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  v_count integer;
begin
  perform private.require_admin();
  perform from public.categories where id = p_id for update;
  perform private.require_category(p_id);
  v_count := cardinality(private.sole_tools(p_id));
  perform private.require(v_count <= p_tool_count,
    format('The number of tools in this category is now %s. Please confirm again.', v_count), 'PT409');
  return private.trash_category(p_id);
end
$$;

create or replace function private.trash_category(p_id integer) returns integer
language plpgsql set search_path = '' as $$
declare
  v_name text;
  v_count integer;
begin
  select name into v_name from public.categories where id = p_id for update;
  perform private.require(found, 'This category does not exist.', 'PT404');
  v_count := private.trash_tools(private.sole_tools(p_id), 'category', p_id, v_name);
  perform private.leave_category(p_id, null, null);
  perform private.trash_empty_categories(array[p_id]);
  return v_count;
end
$$;

create or replace function private.trash_empty_categories(p_ids integer[], p_import_id integer default null) returns integer
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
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
$$;

create or replace function private.trash_tools(
  p_ids integer[], p_group_kind text default null, p_group_id integer default null, p_label text default null
) returns integer
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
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
$$;

create or replace function private.restore_tools(p_ids integer[], p_job text default null) returns jsonb
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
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
$$;

create or replace function public.admin_backup_tools(p_after integer default 0) returns jsonb
language plpgsql stable security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  c_most_rows constant integer := 16000;
  v_ids integer[];
  v_tables jsonb := '{}';
  v_rows jsonb;
  t record;
begin
  perform private.require_admin();
  v_ids := private.next_tools(p_after, c_most_rows);
  for t in
    select relation, of_tools from private.tool_tables()
    union all select 'public.categories', 'id in (select unnest(category_id || other_category_ids) from public.tools where id = any ($1))'
  loop
    execute format($sql$select coalesce(jsonb_agg(to_jsonb(page) - $2 order by %s), '[]') from %s page where %s$sql$,
      private.column_list(null, private.primary_key(t.relation)), t.relation, t.of_tools)
    into v_rows using v_ids, private.generated_columns(t.relation);
    v_tables := v_tables || jsonb_build_object(t.relation::text, v_rows);
  end loop;
  perform public.admin_check_no_restore();
  return jsonb_build_object('tables', v_tables, 'next', v_ids[cardinality(v_ids)]);
end
$$;
