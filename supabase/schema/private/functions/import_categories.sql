CREATE OR REPLACE FUNCTION private.import_categories (
  p_import public.imports,
  p_tools  jsonb[]
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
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
$function$;

REVOKE ALL ON FUNCTION "private"."import_categories"(public.imports, jsonb[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."import_categories"(public.imports, jsonb[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."import_categories"(public.imports, jsonb[]) TO "postgres";
