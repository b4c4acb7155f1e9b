-- A tool has further categories, and a category an introduction, an order and one level of parents.

alter table public.categories
  add column introduction text check (char_length(introduction) between 1 and 1000),
  add column sort_order integer check (sort_order between 1 and 9999);
comment on column public.categories.sort_order is 'Its place among its siblings. Those with none follow, by name.';

drop trigger audit_inserted on public.categories;
drop trigger audit_expected on public.categories;
drop trigger audit_updated on public.categories;
drop trigger audit_deleted on public.categories;
select private.audit_changes('public.categories', 'category', 'name', 'name, icon, introduction, sort_order');

create table private.category_parents (
  category_id integer primary key references public.categories on delete cascade,
  parent_id integer not null references public.categories on delete cascade
);
create index on private.category_parents (parent_id);
alter table private.category_parents enable row level security;
comment on table private.category_parents is 'A table of its own, since backups and the trash cannot order rows that refer to their own table.';

create index tools_other_categories_idx on public.tools using gin (other_category_ids) with (fastupdate = off);

create function private.category_family(p_id integer) returns integer[]
language plpgsql stable set search_path = '' as $$
begin
  return p_id || array(select category_id from private.category_parents where parent_id = p_id order by 1);
end
$$;
comment on function private.category_family is 'The category and its children.';

create function private.category_links(p_ids integer[]) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return case when p_ids = '{}' then '[]' else (
    select coalesce(jsonb_agg(jsonb_build_object('name', name, 'slug', slug) order by array_position(p_ids, id)), '[]')
    from public.categories where id = any (p_ids)) end;
end
$$;

create function private.settle_categories() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  v_given integer[] := array(select unnest(new.other_category_ids));
begin
  -- What a foreign key would do. The lock keeps each category until the tool has joined it.
  new.other_category_ids := array(
    select id from public.categories where id = any (v_given) and id is distinct from new.category_id
    order by array_position(v_given, id) for key share);
  -- A tool that loses its main category moves to its next.
  if new.category_id is null then
    new.category_id := new.other_category_ids[1];
    new.other_category_ids := new.other_category_ids[2:];
  end if;
  return new;
end
$$;
create trigger settle_categories before insert or update of category_id, other_category_ids on public.tools
  for each row when (new.other_category_ids <> '{}') execute function private.settle_categories();

create function private.forget_categories() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  v_ids integer[] := array(select id from changed);
begin
  -- settle_categories drops the ids that have gone.
  update public.tools set other_category_ids = other_category_ids where other_category_ids && v_ids;
  return null;
end
$$;
create trigger forget_deleted after delete on public.categories
  referencing old table as changed execute function private.forget_categories();

alter table private.listing_counts
  add column is_main boolean not null default true,
  drop constraint listing_counts_pkey,
  add primary key (category_id, is_main);
comment on column private.listing_counts.is_main is 'Each tool is in one main row. A category''s other row has the tools that it lists as a further category or through a child.';

drop function private.add_to_listing_count;
create function private.add_to_listing_counts(p_rows jsonb[]) returns void
language plpgsql set search_path = '' set jit = off as $$
begin
  -- A category's counts by facts grow to many kilobytes, so each is written once, however many tools change.
  with kinds as materialized (
    select private.fact_bits(private.fact_facets(facts)) as flags, filings from (
      select given - '{category_id,other_category_ids,change}'::text[] as facts, array_agg(given) as filings
      from unnest(p_rows) given group by 1) alike
  ), changes as (
    select id, id = main as is_main, flags, sum((given ->> 'change')::integer) as change
    from kinds, unnest(filings) given, coalesce((given ->> 'category_id')::integer, 0) main,
      array_prepend(main, array(select jsonb_array_elements_text(given -> 'other_category_ids')::integer)) ids,
      lateral (select unnest(ids) union select parent_id from private.category_parents where category_id = any (ids)) homes (id)
    group by 1, 2, 3)
  insert into private.listing_counts as n (category_id, is_main, total, by_facts)
  select id, is_main, sum(change), jsonb_object_agg(flags, change) from changes where change <> 0
  group by id, is_main order by id, is_main
  on conflict (category_id, is_main) do update set total = n.total + excluded.total, by_facts = (
    select jsonb_strip_nulls(kept || (
      select jsonb_object_agg(key, nullif(coalesce((kept -> key)::integer, 0) + value::integer, 0)) from jsonb_each(excluded.by_facts)))
    -- The stored value is compressed. This copy is unpacked once, and not for each key.
    from (select n.by_facts #> '{}' as kept offset 0) unpacked);
end
$$;
comment on function private.add_to_listing_counts is 'Each row has a tool''s categories and filtered facts, and the `change` in the number of such tools.';

create or replace function private.listing_count_statement(p_table text) returns text
language sql stable set search_path = '' as $$
  select format('select private.add_to_listing_counts(array_agg(to_jsonb(alike))) from (
    select %2$s, count(*) * $1 as change from %1$s where listed group by %2$s) alike having count(*) > 0',
    p_table, private.column_list(null, '{category_id,other_category_ids}' || array_agg(name)))
  from private.tool_fields() where filter is not null
$$;

create or replace function private.count_listed() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'UPDATE' then
    perform private.add_to_listing_counts(array(
      select to_jsonb(old) || '{"change": -1}' where old.listed union all select to_jsonb(new) || '{"change": 1}' where new.listed))
    where old.listed or new.listed;
  else
    execute private.listing_count_statement('changed') using case tg_op when 'INSERT' then 1 else -1 end;
  end if;
  return null;
end
$$;

create function private.recount_parent(p_id integer) returns void
language plpgsql set search_path = '' set jit = off as $$
begin
  delete from private.listing_counts where category_id = p_id and not is_main;
  execute format($sql$
    insert into private.listing_counts (category_id, is_main, total, by_facts)
    select $1, false, sum(tool_count), jsonb_object_agg(facts, tool_count) from (
      select private.fact_bits(private.fact_facets(to_jsonb(alike))) as facts, sum(tool_count) as tool_count from (
        select %1$s, count(*) as tool_count from public.tools
        where listed and category_id <> $1 and (category_id = any ($2) or other_category_ids && $2) group by %1$s) alike
      group by 1) counts
    having count(*) > 0
  $sql$, private.column_list(null, array(select name from private.tool_fields() where filter is not null)))
  using p_id, private.category_family(p_id);
end
$$;

create function private.follow_parents() returns trigger
language plpgsql security definer set search_path = '' as $$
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
$$;
create trigger follow_inserted after insert on private.category_parents
  referencing new table as changed execute function private.follow_parents();
create trigger follow_updated after update on private.category_parents
  referencing old table as former new table as changed execute function private.follow_parents();
create trigger follow_deleted after delete on private.category_parents
  referencing old table as changed execute function private.follow_parents();

create function private.listed_categories() returns table (
  id integer, name text, slug text, icon text, parent_id integer, sort_order integer, tool_count integer)
language plpgsql stable set search_path = '' as $$
declare
  v_is_exact boolean := private.hidden_again_ids() = '{}';
begin
  return query
    select c.id, c.name, c.slug, c.icon, p.parent_id, c.sort_order,
      case when v_is_exact then coalesce(n.total, 0)::integer else private.listed_count(c.id) end
    from public.categories c
    left join private.category_parents p on p.category_id = c.id
    left join (select category_id, sum(total) as total from private.listing_counts group by 1) n on n.category_id = c.id
    order by c.sort_order, lower(c.name);
end
$$;
comment on function private.listed_categories is 'Every category in the owner''s order, with the number of tools that its page lists.';

drop function public.admin_save_category;
create function public.admin_save_category(
  p_name text, p_icon text default null, p_id integer default null,
  p_introduction text default null, p_sort_order integer default null, p_parent_id integer default null
) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  v_name text := btrim(regexp_replace(p_name, '\s+', ' ', 'g'));
  v_icon text := nullif(btrim(p_icon), '');
  v_introduction text := btrim(p_introduction, E' \t\r\n');
  v_id integer;
  v_former_parent integer;
begin
  perform private.require_admin();
  perform private.require(v_name <> '', 'Please enter a category name');
  perform private.require(char_length(v_name) <= 60, 'A category name can have at most 60 characters.');
  perform private.require(lower(v_name) <> 'all', '"All" is the button that shows every category.');
  perform private.require(v_icon is null or v_icon ~ '^[A-Za-z0-9]{1,60}$', 'This is not the name of an icon.');
  perform private.require(coalesce(char_length(v_introduction), 0) <= 1000, 'An introduction can have at most 1,000 characters.');
  perform private.require(coalesce(p_sort_order, 0) between 0 and 9999, 'A position is a number from 1 to 9,999.');
  perform private.require((p_parent_id = p_id) is not true, 'A category cannot be its own parent.');
  perform private.require_category(p_parent_id) where p_parent_id <> 0;

  if p_id is null then
    insert into public.categories (name, icon, introduction, sort_order)
    values (v_name, v_icon, nullif(v_introduction, ''), nullif(p_sort_order, 0)) returning id into v_id;
  else
    perform private.require_category(p_id);
    update public.categories set name = v_name, icon = v_icon,
      introduction = nullif(coalesce(v_introduction, introduction), ''), sort_order = nullif(coalesce(p_sort_order, sort_order), 0)
    where id = p_id returning id into v_id;
  end if;

  select parent_id into v_former_parent from private.category_parents where category_id = v_id;
  if p_parent_id <> coalesce(v_former_parent, 0) then
    delete from private.category_parents where category_id = v_id;
    insert into private.category_parents select v_id, p_parent_id where p_parent_id <> 0;
    perform private.audit('changed', 'category', 1, jsonb_build_array(jsonb_build_object('name', v_name, 'changes',
      jsonb_build_object('parent', array[
        (select name from public.categories where id = v_former_parent), (select name from public.categories where id = p_parent_id)]))))
    where p_id is not null;
  end if;
  return v_id;
exception when unique_violation then
  raise exception using errcode = 'PT409', message = format('There is already a category named "%s".', v_name);
end
$$;
comment on function public.admin_save_category is 'An introduction, order or parent that is left out stays. An empty text, or 0, removes it.';
grant execute on function public.admin_save_category to authenticated, service_role;

create or replace function public.admin_list_categories() returns jsonb
language sql stable security definer set search_path = '' set jit = off as $$
  select private.require_admin();
  with filed as (
    select category_id as id, count(*) as tool_count from public.tools group by 1
  ), shared as (
    select id, count(*) filter (where id = category_id) as as_main, count(*) filter (where id <> category_id) as as_further
    from (select category_id, unnest(category_id || other_category_ids) as id from public.tools where other_category_ids <> '{}') t
    group by id
  )
  select coalesce(jsonb_agg(c order by c.sort_order, lower(c.name)), '[]')
  from (
    select id, name, icon, created_at, introduction, sort_order, p.parent_id,
      coalesce(f.tool_count, 0) + coalesce(s.as_further, 0) as tool_count,
      coalesce(f.tool_count, 0) - coalesce(s.as_main, 0) as sole_count
    from public.categories c left join filed f using (id) left join shared s using (id)
    left join private.category_parents p on p.category_id = c.id) c;
$$;
comment on function public.admin_list_categories is 'tool_count is without its children''s tools. sole_count is those of them that have no other category.';
