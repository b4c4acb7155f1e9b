-- The admin's list of tools narrows by text, category, status and what is missing.

create table private.tool_texts (
  tool_id integer primary key,
  lowered bytea not null
);
comment on table private.tool_texts is
  'What the admin''s search reads, of every tool. Reading the wide rows of public.tools and lowering them takes several times as long.';
comment on column private.tool_texts.lowered is 'In UTF-8. A search in text would also count the characters before each match.';
alter table private.tool_texts enable row level security;

create function private.tool_text(t public.tools) returns bytea
language sql stable set search_path = '' as $$
  select convert_to(lower(concat_ws(e'\n', t.name, t.url, t.description, array_to_string(t.tags, e'\n'))), 'utf8')
$$;

create function private.track_texts() returns trigger
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  if tg_op = 'INSERT' then
    insert into private.tool_texts select id, private.tool_text(t) from changed t
    on conflict (tool_id) do update set lowered = excluded.lowered;
  elsif tg_op = 'UPDATE' then
    update private.tool_texts set tool_id = new.id, lowered = private.tool_text(new) where tool_id = old.id;
  else
    delete from private.tool_texts where tool_id = any (array(select id from changed));
  end if;
  return null;
end
$$;
create trigger text_of_added after insert on public.tools referencing new table as changed
for each statement execute function private.track_texts();
create trigger text_of_changed after update of id, name, url, description, tags on public.tools
for each row when ((old.id, old.name, old.url, old.description, old.tags) is distinct from (new.id, new.name, new.url, new.description, new.tags))
execute function private.track_texts();
create trigger text_of_deleted after delete on public.tools referencing old table as changed
for each statement execute function private.track_texts();

insert into private.tool_texts select id, private.tool_text(t) from public.tools t;
analyze private.tool_texts;

create function private.tools_containing(p_search text) returns integer[]
language plpgsql stable set search_path = '' as $$
declare
  v_text bytea := convert_to(lower(btrim(p_search)), 'utf8');
begin
  perform private.require(coalesce(char_length(btrim(p_search)), 0) <= 200, 'A search can be up to 200 characters long.');
  return case when v_text <> '' then array(select tool_id from private.tool_texts where position(v_text in lowered) > 0) end;
end
$$;
comment on function private.tools_containing is 'The tools, listed or not, with this text in their name, address, description or tags. Null if there is no text.';

drop function private.admin_tool_condition;
create function private.admin_tool_condition(p_filter text, p_matches integer[]) returns text
language plpgsql stable set search_path = '' as $$
declare
  c_most_looked_up constant integer := 3000;
  v_filter text := case p_filter
    when 'all' then 'true'
    when 'featured' then 't.featured'
    when 'sponsored' then 't.sponsored'
    -- The stored verdict may have lapsed a moment ago.
    when 'safe_urls' then $f$'verified' = case
      when t.safety_verdict = 'unsafe' or t.safety_expires_at is null or t.safety_expires_at > now() then t.safety_verdict
      when t.safety_overridden then private.tool_safety(t) ->> 'verdict'
      else t.safety_base_verdict end$f$
    when 'unsafe_urls' then $f$'unsafe' = case
      when t.safety_overridden and t.safety_expires_at <= now() then private.tool_safety(t) ->> 'verdict'
      else t.safety_verdict end$f$
    when 'high_rated' then 't.average_rating >= 4'
    when 'popular' then 't.views > 100'
  end;
begin
  perform private.require(v_filter is not null,
    'The filter must be all, featured, sponsored, safe_urls, unsafe_urls, high_rated or popular.');
  return v_filter || case
    when p_matches is null then ''
    when cardinality(p_matches) <= c_most_looked_up then ' and t.id = any ($1)'
    -- `is true` makes this one hash table for a scan to probe. As a join, it would look each tool up.
    else ' and (t.id in (select unnest($1))) is true' end;
end
$$;
comment on function private.admin_tool_condition is 'The condition on `t` for a filter and a search. Only fixed fragments are joined: the matches travel as $1.';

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
  v_matches := private.tools_containing(p_search);
  v_condition := private.narrowed_to(p_category_id, p_status, p_missing) || private.admin_tool_condition(p_filter, v_matches);

  if v_matches is not null and p_filter = 'all' and num_nonnulls(p_category_id, p_status, p_missing) = 0 then
    v_total := cardinality(v_matches);
  else
    execute 'select count(*) from public.tools t where ' || v_condition into v_total using v_matches;
  end if;
  v_page := private.nearest_page(v_total, p_page, p_page_size);
  execute format('select array(select id from public.tools t where %s order by %s %3$s, id %3$s offset $3 limit $4)',
    v_condition, v_key, p_direction) into v_ids using v_matches, v_categories, (v_page - 1) * p_page_size, p_page_size;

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
language plpgsql stable security definer set search_path = '' set jit = off set work_mem = '32MB' as $$
declare
  v_matches integer[];
  v_ids integer[];
begin
  perform private.require_admin();
  v_matches := private.tools_containing(p_search);
  execute format('select array(select id from public.tools t where %s order by id)',
    private.narrowed_to(p_category_id, p_status, p_missing) || private.admin_tool_condition(p_filter, v_matches))
  into v_ids using v_matches;
  return to_jsonb(v_ids);
end
$$;
comment on function public.admin_find_tool_ids is 'One JSON value, which the 1,000-row cap does not cut.';
grant execute on function public.admin_find_tool_ids to authenticated, service_role;
