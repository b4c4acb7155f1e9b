-- A category's list, count and search take in its further tools and its children's.

create function private.category_facets(p_facets text[]) returns text[]
language plpgsql immutable set search_path = '' as $$
begin
  return array(select facet from unnest(p_facets) facet where starts_with(facet, 'category:'));
end
$$;
comment on function private.category_facets is 'Of what a request asks for, a tool needs any one of these. Documents do not name parents, so a new parent rewrites none.';

create function private.needed_facets(p_facets text[]) returns text[]
language plpgsql immutable set search_path = '' as $$
begin
  return array(select facet from unnest(p_facets) facet where not starts_with(facet, 'category:'));
end
$$;
comment on function private.needed_facets is 'Of what a request asks for, a tool needs all of these.';

create or replace function private.index_renamed_categories() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.index_tools(array(
    select t.id from (select id, name from changed except select id, name from former) c
    join public.tools t on t.category_id = c.id or t.other_category_ids @> array[c.id]
    order by t.id for no key update of t));
  return null;
end
$$;

create or replace function private.tools_with_words(p_query tsquery, p_most integer, p_facets text[] default '{}') returns integer[]
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off
set plan_cache_mode = force_custom_plan as $$
declare
  v_all text[] := private.needed_facets(p_facets);
  v_any text[] := private.category_facets(p_facets);
  -- The sample has this many matches where the two ways cost about the same. Fewer would often mislead.
  c_common constant integer := 12;
  v_one_in integer := least(ceil(sqrt(private.listed_count() / p_most)), 50);
  v_with_words integer;
  v_with_all integer;
  v_ids integer[];
begin
  select count(*), count(*) filter (where facets @> v_all and (v_any = '{}' or facets && v_any)) into v_with_words, v_with_all
  from (select words, facets from private.search_documents order by tool_id desc limit c_common * v_one_in) d
  where words @@ p_query;

  if v_with_all >= c_common then
    v_ids := array(
      select tool_id from (select * from private.search_documents order by tool_id desc limit p_most * v_one_in * 2) d
      where words @@ p_query and facets @> v_all and (v_any = '{}' or facets && v_any) limit p_most);
    if cardinality(v_ids) = p_most then
      return v_ids;
    end if;
  elsif v_with_words >= 2 * c_common then
    -- The facets' index is used, and its scattered rows cost twice as much. `is true` hides the words from theirs.
    return array(
      select tool_id from private.search_documents
      where (v_all = '{}' or facets @> v_all) and (v_any = '{}' or facets && v_any) and (words @@ p_query) is true limit p_most);
  end if;

  return array(
    select tool_id from private.search_documents
    where words @@ p_query and (v_all = '{}' or facets @> v_all) and (v_any = '{}' or facets && v_any) limit p_most);
end
$$;

create or replace function private.tools_with_text(p_patterns text[], p_most integer, p_facets text[]) returns integer[]
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  v_all text[] := private.needed_facets(p_facets);
  v_any text[] := private.category_facets(p_facets);
  -- Two letters make no trigram, but they do together with any ASCII character that follows.
  v_pair text := substring(p_patterns[1] from '^%([a-z0-9]{2})%$') || '[\u0001-\u007f]';
begin
  return array(
    select tool_id from private.search_documents
    where literal like p_patterns[1] and (cardinality(p_patterns) = 1 or literal like all (p_patterns))
      and (v_pair is null or literal ~ v_pair or facets @> '{wide}')
      and (v_all = '{}' or facets @> v_all) and (v_any = '{}' or facets && v_any)
    limit p_most);
end
$$;

create or replace function private.likeliest_tools(
  p_found private.search_result, p_text text, p_terms private.search_term[], p_facets text[], p_most integer
) returns integer[]
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  v_all text[] := private.needed_facets(p_facets);
  v_any text[] := private.category_facets(p_facets);
  v_key text := replace(private.only_words(p_text), ' ', '');
  v_in_name text[] := (select array_agg('name:' || private.stem(word)) from unnest(p_terms)) || v_all;
  v_ids integer[] := array(select id from public.tools where listed and sponsored)
    || array(select tool_id from private.search_documents where name_key >= v_key order by name_key limit p_most)
    || array(
      select tool_id from private.search_documents
      where p_terms <> '{}' and facets @> v_in_name and (v_any = '{}' or facets && v_any) limit p_most)
    || array(
      select tool_id from private.search_documents
      where facets @> (v_all || ('tag:' || p_text)) and (v_any = '{}' or facets && v_any) limit p_most)
    || array(select id from public.tools where listed order by rating_count desc, featured desc, id limit p_most);
begin
  return array(
    select tool_id from private.search_documents
    where tool_id = any (v_ids) and (
      facets @> v_all and (v_any = '{}' or facets && v_any)
      and (literal like all (p_found.patterns) or words @@ p_found.query)) is true);
end
$$;

create or replace function private.listed_count(p_category_id integer default null) returns integer
language plpgsql stable set search_path = '' as $$
declare
  v_hidden integer[] := private.hidden_again_ids();
  v_count integer := (
    select coalesce(sum(total), 0) from private.listing_counts where coalesce(category_id = p_category_id, is_main));
begin
  if v_hidden = '{}' then
    return v_count;
  end if;
  return v_count - (
    select count(*) from public.tools where id = any (v_hidden)
      and (p_category_id is null or (category_id || other_category_ids) && private.category_family(p_category_id)));
end
$$;

create or replace function private.make_sort_indexes() returns void
language plpgsql set search_path = '' as $$
declare
  v_filters text[] := '{category_id,other_category_ids}' || array(select name from private.tool_fields() where filter is not null);
  v_wanted text;
  s record;
begin
  -- Each holds the filters too, so that a page is read from the index alone. Trending walks the one by views, by age.
  for s in select * from (values
    ('tools_most_rated_idx', 'rating_count desc', '{}'::text[]),
    ('tools_highest_rated_idx', '((rating_count >= 5)) desc, average_rating desc, rating_count desc', '{}'),
    ('tools_most_popular_idx', 'popularity desc', '{}'),
    ('tools_most_visited_idx', 'views desc', '{created_at}'),
    ('tools_newest_idx', 'created_at desc', '{}')) sorts (name, keys, extra)
  loop
    -- Worded as Postgres words it, so that an index which is right already is left alone.
    v_wanted := format('create index %s on public.tools using btree (%s, featured desc, id) include (%s) where listed',
      s.name, s.keys, private.column_list(null, v_filters || s.extra));
    if v_wanted is distinct from lower(pg_get_indexdef(to_regclass('public.' || s.name))) then
      execute format('drop index if exists public.%s; %s', s.name, v_wanted);
    end if;
  end loop;
end
$$;

create or replace function public.get_overview() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  return jsonb_build_object(
    'tool_count', private.listed_count(),
    'categories', (
      select coalesce(jsonb_agg(jsonb_strip_nulls(to_jsonb(c) - 'ordinality') || jsonb_build_object('icon', icon) order by ordinality), '[]')
      from private.listed_categories() with ordinality c),
    'featured', private.tool_cards(private.featured_ids()),
    'trending', public.get_trending('week'),
    'top_countries', private.top_countries()) || public.get_site();
end
$$;

create or replace function public.get_directory_summary(p_slug text default null, p_brief boolean default false) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  v_category integer := (select id from public.categories where slug = p_slug);
  v_tools jsonb;
begin
  perform private.require(coalesce(char_length(p_slug), 0) <= 2048, 'A slug can have at most 2048 characters.');
  if p_slug is not null and v_category is null then
    return null;
  end if;
  v_tools := private.tool_cards(private.listing_slice(
    private.read_listing(null, v_category, 'most_rated', null, null, '{}'), private.listed_count(v_category), '{}', 0, 20));
  if p_brief then
    select coalesce(jsonb_agg(
      jsonb_build_object('id', card -> 'id', 'name', card -> 'name', 'description', card -> 'description')
      order by place), '[]')
    into v_tools from jsonb_array_elements(v_tools) with ordinality as cards (card, place);
  end if;
  return jsonb_build_object(
    'tool_count', private.listed_count(),
    'introduction', (select introduction from public.categories where id = v_category),
    'categories', (
      select coalesce(jsonb_agg(
        jsonb_strip_nulls(jsonb_build_object('name', c.name, 'slug', c.slug, 'tool_count', c.tool_count, 'parent', p.slug))
        order by ordinality), '[]')
      from private.listed_categories() with ordinality c left join public.categories p on p.id = c.parent_id
      where c.tool_count > 0 or c.id = v_category),
    'tools', v_tools);
end
$$;

create or replace function public.admin_analytics() returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = 'force_custom_plan' set jit = 'off' as $$
declare
  c_days constant integer := 30;
  c_top constant integer := 5;
  v_first date := private.today() - (c_days - 1);
  v_per_day integer;
  v_top_tools jsonb;
  v_is_sure boolean;
begin
  perform private.require_admin();
  foreach v_per_day in array '{30,300,null}'::integer[] loop
    select coalesce(jsonb_agg(jsonb_build_object('id', t.id, 'name', t.name, 'views', s.views) order by s.views desc, t.id), '[]'),
      bool_and(0.3 * s.views > bound) and (count(*) = c_top or min(bound) < 0)
    into v_top_tools, v_is_sure
    from (select * from private.busiest_tools(v_first, v_per_day) where views > 0 order by views desc, tool_id limit c_top) s
    join public.tools t on t.id = s.tool_id;
    exit when v_is_sure;
  end loop;

  return jsonb_build_object(
    'catalogue', (
      select jsonb_build_object(
        'tools', count(*),
        'featured', count(*) filter (where featured),
        'sponsored', count(*) filter (where sponsored),
        'verified', count(*) filter (where safety_verdict = 'verified' and coalesce(safety_expires_at > now(), true)),
        'unsafe', count(*) filter (where safety_verdict = 'unsafe'),
        'views', coalesce(sum(views), 0) + (select coalesce(sum(views), 0) from private.gone_tool_stats))
      from public.tools),
    'clicks_today', (
      select count(*) from public.tool_clicks where created_at >= private.today()::timestamp at time zone 'utc')
      + (select coalesce(sum(last_clicks), 0) from private.gone_tool_stats where deleted_on = private.today()),
    'days', (
      select jsonb_agg(jsonb_build_object(
        'day', day, 'visits', coalesce(visits, 0), 'submissions', coalesce(submissions, 0),
        'views', coalesce(live.views, 0) + coalesce(gone.views, 0),
        'clicks', coalesce(live.clicks, 0) + coalesce(gone.clicks, 0)) order by day)
      from (select v_first + n as day from generate_series(0, c_days - 1) as n) d
      left join public.visit_daily_stats using (day)
      left join public.submission_daily_stats using (day)
      left join (
        select s.day, sum(s.views) as views, sum(s.clicks) as clicks
        from private.gone_tool_stats g, jsonb_to_recordset(g.days) s (day date, views integer, clicks integer)
        where g.deleted_on >= v_first group by s.day) gone using (day)
      cross join lateral (
        select sum(views) as views, sum(clicks) as clicks from public.tool_daily_stats s where s.day = d.day) live),
    'top_tools', v_top_tools,
    'top_categories', (
      select coalesce(jsonb_agg(to_jsonb(c) order by tools desc, name), '[]')
      from (
        select id, name, tool_count as tools from private.listed_categories()
        where tool_count > 0 order by tool_count desc, name limit c_top) c),
    'top_countries', private.top_countries());
end
$$;

select private.follow_tool_fields();
