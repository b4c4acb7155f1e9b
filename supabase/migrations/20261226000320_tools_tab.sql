-- The admin's list of tools narrows by category, status and what is missing.

create function private.narrowed_to(p_category_id integer, p_status text, p_missing text) returns text
language plpgsql stable set search_path = '' as $$
declare
  v_status text := case coalesce(p_status, 'any')
    when 'any' then 'true'
    when 'published' then 't.listed'
    when 'draft' then 't.is_draft'
    when 'scheduled' then 't.is_draft and t.publish_on is not null'
    when 'discontinued' then 't.discontinued_at is not null'
    when 'hidden' then 'not t.listed and not t.is_draft and t.discontinued_at is null'
    when 'duplicate' then 't.id in (select tool_id from private.open_duplicates)'
  end;
  v_missing text := case coalesce(p_missing, 'nothing')
    when 'nothing' then 'true'
    when 'description' then $f$t.description = ''$f$
    when 'category' then 't.category_id is null'
    when 'logo' then $f$coalesce(t.logo, '') = ''$f$
    when 'image' then 't.image is null'
    when 'price' then $f$t.starting_price is null and t.pricing_model is distinct from 'free'$f$
    when 'free_plan' then 't.has_free_plan is null'
  end;
begin
  perform private.require(v_status is not null, 'The status must be published, draft, scheduled, discontinued, hidden or duplicate.');
  perform private.require(v_missing is not null, 'What is missing must be description, category, logo, image, price or free_plan.');
  return concat_ws(' and ', v_status, v_missing, case when p_category_id is not null
    then format('(t.category_id = any (%1$L) or t.other_category_ids && %1$L)', private.category_family(p_category_id)) end, '');
end
$$;
comment on function private.narrowed_to is 'The start of a condition on `t`. It ends in `and`.';

drop function public.admin_list_tools;
create function public.admin_list_tools(
  p_filter text default 'all',
  p_search text default null,
  p_sort text default 'created_at',
  p_direction text default 'desc',
  p_page integer default 1,
  p_category_id integer default null,
  p_status text default null,
  p_missing text default null,
  p_page_size integer default 10
) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off set work_mem = '32MB' set random_page_cost = 1.1 as $$
declare
  v_search text := btrim(p_search);
  v_key text := case p_sort
    when 'name' then 'lower(t.name)'
    when 'category' then 'array_position($2, t.category_id)'
    when 'rating' then 't.average_rating'
    when 'views' then 't.views'
    when 'safety' then 't.safety_score'
    when 'created_at' then 't.created_at'
  end;
  v_categories integer[] := array(select id from public.categories order by lower(name));
  v_condition text;
  v_matches integer[];
  v_total integer;
  v_page integer;
  v_ids integer[];
begin
  perform private.require_admin();
  perform private.require(v_key is not null, 'The sort must be name, category, rating, views, safety or created_at.');
  perform private.require(p_direction in ('asc', 'desc'), 'The direction must be asc or desc.');
  perform private.require(p_page >= 1, 'Pages start at 1.');
  perform private.require(p_page_size between 1 and 100, 'A page holds 1 to 100 tools.');
  v_condition := private.narrowed_to(p_category_id, p_status, p_missing) || private.admin_tool_condition(p_filter, v_search);

  -- A search reads every row, so it runs once and gives both the count and the page.
  if v_search <> '' then
    execute format('select array(select id from public.tools t where %s order by %s %3$s, id %3$s)',
      v_condition, v_key, p_direction) into v_matches using v_search, v_categories;
    v_total := cardinality(v_matches);
  else
    execute 'select count(*) from public.tools t where ' || v_condition into v_total;
  end if;

  v_page := private.nearest_page(v_total, p_page, p_page_size);
  if v_search <> '' then
    v_ids := v_matches[(v_page - 1) * p_page_size + 1 : v_page * p_page_size];
  else
    execute format('select array(select id from public.tools t where %s order by %s %3$s, id %3$s offset $3 limit $4)',
      v_condition, v_key, p_direction) into v_ids using v_search, v_categories, (v_page - 1) * p_page_size, p_page_size;
  end if;

  return private.paging(v_total, v_page, p_page_size) || jsonb_build_object('tools', (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', t.id, 'name', t.name, 'url', t.url, 'logo', t.logo, 'category', c.name,
      'average_rating', t.average_rating, 'rating_count', t.rating_count, 'views', t.views,
      'featured', t.featured, 'sponsored', t.sponsored, 'is_sponsor_today', private.is_sponsor(t),
      'guarded_booking', case when t.sponsored then private.guarded_booking(t.id) end,
      'safety', private.tool_safety(t), 'listed', t.listed and not private.is_hidden_again(t),
      'is_draft', t.is_draft, 'publish_on', t.publish_on, 'discontinued_at', t.discontinued_at, 'created_at', t.created_at
    ) order by array_position(v_ids, t.id)), '[]')
    from public.tools t left join public.categories c on c.id = t.category_id
    where t.id = any (v_ids)));
end
$$;
grant execute on function public.admin_list_tools to authenticated, service_role;

drop function public.admin_find_tool_ids;
create function public.admin_find_tool_ids(
  p_filter text default 'all', p_search text default null,
  p_category_id integer default null, p_status text default null, p_missing text default null)
returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
declare
  v_ids integer[];
begin
  perform private.require_admin();
  execute format('select array(select id from public.tools t where %s order by id)',
    private.narrowed_to(p_category_id, p_status, p_missing) || private.admin_tool_condition(p_filter, btrim(p_search)))
  into v_ids using btrim(p_search);
  return to_jsonb(v_ids);
end
$$;
comment on function public.admin_find_tool_ids is 'One JSON value, which the 1,000-row cap does not cut.';
grant execute on function public.admin_find_tool_ids to authenticated, service_role;
