-- A file names a tool's categories, a child as "Parent > Child".

create function private.child_name(p_child text, p_parent text) returns text
language sql immutable set search_path = '' as $$
  select btrim(left(p_child, 57 - least(char_length(p_parent), 25))) || ' (' || btrim(left(p_parent, 25)) || ')'
$$;
comment on function private.child_name is 'For a child whose own name is taken. Names are unique, since a card or a title shows one without its parent.';

create function private.category_named(p_name text) returns integer
language plpgsql stable set search_path = '' as $$
begin
  return (select id from public.categories where lower(btrim(name)) = lower(p_name));
end
$$;

create function private.top_category(p_name text) returns integer
language plpgsql stable set search_path = '' as $$
declare
  v_id integer := private.category_named(p_name);
begin
  return coalesce((select parent_id from private.category_parents where category_id = v_id), v_id);
end
$$;
comment on function private.top_category is 'The category of this name, or its parent if it has one.';

create function private.find_category(p_given text) returns integer
language plpgsql stable set search_path = '' as $$
declare
  v_parent text := split_part(p_given, ' > ', 1);
  v_child text := split_part(p_given, ' > ', -1);
begin
  -- The whole text comes first, since a category's own name may have a ">" in it.
  return coalesce(private.category_named(p_given), case
    when private.top_category(v_child) = private.top_category(v_parent) then private.category_named(v_child)
    when v_child <> p_given then private.category_named(private.child_name(v_child, v_parent)) end);
end
$$;
comment on function private.find_category is 'The category that a file means by a name or by "Parent > Child", if it exists.';

create or replace function private.import_categories(p_import public.imports, p_tools jsonb[]) returns void
language plpgsql set search_path = '' as $$
declare
  v_names text[] := '{}';
  v_name text;
  v_id integer;
  w record;
begin
  -- Parents come first and bare names last, so that a bare name finds the child that has it.
  for w in
    with missing as materialized (
      select (array_agg(given order by place))[1] as given, min(place) as place, (array_agg(tool -> 'category_icons' order by place))[1] as icons
      from unnest(p_tools) with ordinality n (tool, place),
        unnest((tool ->> 'category') || array(select jsonb_array_elements_text(tool -> 'other_categories'))) given
      where given is not null group by lower(given) having private.find_category(min(given)) is null)
    select 1 as step, place, split_part(given, ' > ', 1) as given, icons from missing where given like '% > %'
    union all
    select case when given like '% > %' then 2 else 3 end, place, given, icons from missing
    order by step, place, given
  loop
    if w.step = 1 then
      -- A child from an earlier batch of this import gives up its name to a parent.
      update public.categories c set name = private.child_name(c.name, parent.name)
      from private.category_parents p join public.categories parent on parent.id = p.parent_id
      join private.imported_categories i on i.category_id = p.category_id and i.import_id = p_import.id
      where c.id = p.category_id and c.id = private.category_named(w.given)
        and private.category_named(private.child_name(c.name, parent.name)) is null;
    end if;
    continue when private.find_category(w.given) is not null;

    v_name := split_part(w.given, ' > ', -1);
    insert into public.categories (name, icon)
    values (
      case when private.category_named(v_name) is null then v_name else private.child_name(v_name, split_part(w.given, ' > ', 1)) end,
      w.icons ->> v_name)
    on conflict (lower(btrim(name))) do nothing returning id, name into v_id, v_name;
    continue when v_id is null;
    insert into private.imported_categories values (v_id, p_import.id);
    if w.step = 2 then
      insert into private.category_parents values (v_id, private.top_category(split_part(w.given, ' > ', 1)));
    end if;
    v_names := v_names || v_name;
  end loop;
  perform private.audit('imported', 'category', cardinality(v_names), private.audit_items(v_names),
    'import ' || p_import.id, p_import.file_name);
end
$$;

create function private.with_category_ids(p_tool jsonb) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return p_tool || jsonb_build_object('category_id', private.find_category(p_tool ->> 'category'),
    'other_category_ids', array(select private.find_category(jsonb_array_elements_text(p_tool -> 'other_categories'))));
end
$$;
comment on function private.with_category_ids is 'A row of a file as tool fields, once private.import_categories has made its categories.';

create or replace function public.store_imported_tools(p_import_id integer, p_tools jsonb, p_is_retry boolean default false)
returns jsonb
language plpgsql security definer set search_path = '' set enable_seqscan = 'off' set jit = 'off' as $$
declare
  v_import public.imports;
  v_new jsonb[];
  v_listed_as jsonb;
  v_names text[];
begin
  -- Just after a batch the statistics still say that the tables are small, so scans are ruled out above.
  perform private.lock_addresses();
  v_import := private.lock_import(p_import_id);
  perform private.require(v_import.undone_at is null, 'This import has been undone.', 'PT409');

  select coalesce(array_agg(tool order by place) filter (where listed_as is null), '{}'),
    -- What the attempt whose reply was lost has added counts as added.
    coalesce(jsonb_agg(case when not is_own then listed_as end order by place), '[]')
  into v_new, v_listed_as
  from (
    select tool, place, coalesce(
      (select name from public.tools where private.url_key(url) = key limit 1),
      case when row_number() over same_address > 1 then first_value(tool ->> 'name') over same_address end) as listed_as,
      p_is_retry and row_number() over same_address = 1 and exists (
        select from public.tools t join private.imported_tools i on i.tool_id = t.id
        where private.url_key(t.url) = key and i.import_id = p_import_id) as is_own
    from jsonb_array_elements(p_tools) with ordinality e (tool, place), private.url_key(tool ->> 'url') key
    window same_address as (partition by key order by place)) judged;
  if v_new = '{}' then
    return v_listed_as;
  end if;

  perform private.set_moving_rows(true);
  perform private.import_categories(v_import, v_new);
  with added as (
    select id, name from private.add_tools(array(select private.with_category_ids(tool) from unnest(v_new) tool))
  ), noted as (
    insert into private.imported_tools select id, p_import_id from added
  )
  select array_agg(name) into v_names from added;
  perform private.discontinue_imported(v_new);
  perform private.set_moving_rows(false);

  update public.imports set added_count = added_count + cardinality(v_names) where id = p_import_id;
  perform private.audit('imported', 'tool', cardinality(v_names), private.audit_items(v_names),
    'import ' || p_import_id, v_import.file_name);
  return v_listed_as;
end
$$;
