-- A list has two parts: the tools known to fit, then those for which something that was asked is unknown.

alter type private.listing
  add attribute request private.request, add attribute with_unknown boolean, add attribute is_unknown_part boolean;
comment on type private.listing is 'A request of list_tools. found.ids is null if there is no search. `ids` is a visitor''s own list. `filters` has the value asked for, by the filter''s name. `facets` stands for the category and the tag.';

create function private.filter_bits() returns table (name text, filter text, option text, flag bigint)
language plpgsql stable set search_path = '' as $$
begin
  -- A price above every limit is known, though no filter asks for it.
  return query
    select f.name, f.filter, o.option, 1::bigint << (row_number() over (order by f.ordinality, o.place))::integer
    from private.tool_fields() with ordinality f,
      unnest(f.options || case when f.filter = 'max_price' then '{more}'::text[] end) with ordinality o (option, place);
end
$$;

create or replace function private.fact_bits(p_facets text[]) returns bigint
language plpgsql stable set search_path = '' as $$
begin
  return (select coalesce(sum(flag), 0) from private.filter_bits() where private.facet(filter, option) = any (p_facets));
end
$$;

create function private.fits(p_filter text, p_value text) returns text
language plpgsql stable set search_path = '' as $$
begin
  return (
    select format(case
      when f.filter = 'max_price' and p_value <> all (f.options) then
        $sql$case when t.starting_price is null then nullif(t.pricing_model = 'free', false) when t.price_limits <> '{}' then
          t.starting_price * case t.price_period when 'year' then 1 when 'week' then 52 else 12 end / 12 <= %2$L::numeric + 0.005 end$sql$
      -- A vendor that states one standard has not denied the others.
      when f.filter = 'compliance' then '(t.%I @> array[%L] or null)'
      when a.attndims > 0 then $sql$(t.%1$I @> array[%2$L] or (t.%1$I = '{}' and null))$sql$
      else 't.%I = %L' end, f.name, p_value)
    from private.tool_fields() f join pg_attribute a on a.attrelid = 'public.tools'::regclass and a.attname = f.name::name
    where f.filter = p_filter);
end
$$;
comment on function private.fits is 'A condition on the tool `t`: true, false, or null if the fact is unknown.';

create function private.fits_filters(p_filters jsonb) returns text
language plpgsql stable set search_path = '' as $$
begin
  return (select '(' || coalesce(string_agg(private.fits(key, value), ' and '), 'true') || ')' from jsonb_each_text(p_filters));
end
$$;

create function private.fits_request(r private.request) returns text
language plpgsql stable set search_path = '' as $$
begin
  return (
    select '(' || coalesce(string_agg(private.fits(filter, value), ' and '), 'true') || ')'
    from jsonb_to_recordset(r.understood) facts (filter text, value text) where filter is not null);
end
$$;

create function private.search_limit() returns integer
language plpgsql stable set search_path = '' as $$
declare
  v_listed integer := private.listed_count();
begin
  return case when v_listed <= private.setting('search_unlimited_up_to')::integer then greatest(v_listed, 1)
    else private.setting('search_limit')::integer end;
end
$$;

create function private.listing_scope(l private.listing, p_past_cap boolean) returns text
language plpgsql stable set search_path = '' as $$
declare
  v_has_words boolean := p_past_cap and (l.found).patterns is not null;
begin
  -- Free values travel in $1.
  return concat_ws(' ', 'from public.tools t',
    case when (l.found).ids is not null and not p_past_cap then
      'join unnest((($1).found).ids) with ordinality as found (id, place) on found.id = t.id' end,
    case when v_has_words or (l.has_tag and ((l.found).ids is null or p_past_cap)) then
      'join private.search_documents d on d.tool_id = t.id
        and (private.needed_facets(($1).facets) = ''{}'' or d.facets @> private.needed_facets(($1).facets))' end,
    case when v_has_words then
      'and (d.words @@ (($1).found).query or (d.literal like (($1).found).patterns[1] and ((($1).found).characters = ''{}''
        or (d.facets @> (($1).found).characters and d.literal like all ((($1).found).patterns)))))' end,
    'where t.listed',
    case
      when l.category_id is null then null
      when exists (select from private.listing_counts where category_id = l.category_id and not is_main and total > 0) then
        format('and (t.category_id = any (%1$L) or t.other_category_ids && %1$L)', private.category_family(l.category_id))
      -- This much can be read in order from the category's own indexes.
      else 'and t.category_id = ($1).category_id'
    end,
    case when l.ids is not null then 'and t.id = any (($1).ids)' end);
end
$$;
comment on function private.listing_scope is 'The tools `t` of a list before any fact is asked of them. With p_past_cap, also the matches that a search had no room for.';

create or replace function private.listing_source(l private.listing) returns text
language plpgsql stable set search_path = '' as $$
declare
  v_filters text := private.fits_filters(l.filters);
  v_request text := private.fits_request(l.request);
begin
  -- The other sorts look past a search's cap, so that their first pages are truly the first.
  return private.listing_scope(l, (l.found).capped is true and l.sort <> 'best_match') || format(case
    when not l.is_unknown_part then ' and %s and %s'
    when l.with_unknown then ' and (%s and %s) is null'
    else ' and %s and %s is null' end, v_filters, v_request);
end
$$;

create function private.count_listing(l private.listing, p_tests text[], p_conditions text[], p_past_cap boolean default false)
returns integer[]
language plpgsql stable set search_path = '' as $$
declare
  v_source text;
  v_columns text;
  v_counts integer[];
begin
  if (l.found).ids is not null or l.ids is not null or l.has_tag then
    v_columns := (select string_agg(distinct name[1] || ', ', '') from regexp_matches(p_tests::text, '\mt\.\w+', 'g') name);
    v_source := format('from (select %s count(*) as tools %s and t.id <> all ($2) group by %1$s ()) t',
      v_columns, private.listing_scope(l, p_past_cap));
  else
    -- The kept counts, with the bits that are asked about spelled out as the columns that they came from. Each offset has
    -- its columns made once, and not for each use.
    select format('from (
        select %s, tools from (
          select key::bigint & %s as flags, sum(value::integer) as tools from private.listing_counts, jsonb_each(by_facts)
          where coalesce(category_id = ($1).category_id, is_main) group by 1) kept
        union all select %s, -1 %s and t.id = any ($2) offset 0) t',
      string_agg(format(case when a.attndims > 0 then 'array_remove(array[%s], null)::%s as %I' else 'coalesce(%s)::%s as %I' end,
        options, a.atttypid::regtype, name), ', '),
      sum(flags),
      string_agg(format('t.%I', name), ', '), private.listing_scope(l, false))
    into v_source
    from (
      select name, string_agg(format('case when flags & %s <> 0 then %L end', flag, option), ', ') as options, sum(flag) as flags
      from private.filter_bits() where strpos(p_tests::text, 't.' || name) > 0 group by name) columns
    join pg_attribute a on a.attrelid = 'public.tools'::regclass and a.attname = name::name;
  end if;

  execute format('select array[%s] from (select t.tools, %s %s offset 0) tested',
    (select string_agg(format('coalesce(sum(tools) filter (where %s), 0)', condition), ', ') from unnest(p_conditions) condition),
    (select string_agg(format('%s as test%s', test, place), ', ') from unnest(p_tests) with ordinality u (test, place)),
    v_source)
  into v_counts using l, private.hidden_again_ids();
  return v_counts;
end
$$;
comment on function private.count_listing is 'How many tools of a list''s scope meet each condition. The conditions are made of test1, test2 and so on, which are p_tests of the tool t.';

drop function private.listing_total;
create function private.listing_totals(l private.listing, out confirmed integer, out unknown integer, out held_back integer)
language plpgsql stable set search_path = '' as $$
declare
  v_counts integer[];
begin
  if l.filters <> '{}' or (l.found).ids is not null or l.ids is not null then
    v_counts := private.count_listing(l, array[private.fits_filters(l.filters), private.fits_request(l.request)],
      array['test1 and test2', 'test1 and test2 is null', 'test1 is null and test2 is not false']);
  elsif l.has_tag then
    execute 'select array[count(*), 0, 0] from private.search_documents
      where facets @> $1 and ($2 = ''{}'' or facets && $2) and tool_id <> all ($3)'
    into v_counts using private.needed_facets(l.facets), private.category_facets(l.facets), private.hidden_again_ids();
  else
    v_counts := array[private.listed_count(l.category_id), 0, 0];
  end if;
  confirmed := v_counts[1];
  held_back := v_counts[3];
  unknown := v_counts[2] + case when l.with_unknown then held_back else 0 end;
end
$$;
comment on function private.listing_totals is 'The sizes of a list''s two parts, and how many tools are in it only with_unknown.';

create or replace function private.listing_slice(
  l private.listing, p_total integer, p_without integer[], p_first bigint, p_last bigint
) returns integer[]
language plpgsql stable set search_path = '' as $$
declare
  v_rest integer := p_total - cardinality(p_without);
  v_first bigint := greatest(p_first, 0);
  v_last integer := greatest(least(p_last, v_rest), 0);
  -- A deep page is read from the nearer end.
  v_backwards boolean := v_first > v_rest / 2 and (l.found).ids is null;
  v_ids integer[];
begin
  if v_last <= v_first then
    return '{}';
  end if;
  execute format('select array(select t.id %s and t.id <> all ($2) order by %s offset $3 limit $4)',
    private.listing_source(l), coalesce(private.sort_order(l.sort, v_backwards), 'found.place'))
  into v_ids using l, p_without, case when v_backwards then v_rest - v_last else v_first end, v_last - v_first;
  return case when v_backwards
    then array(select id from unnest(v_ids) with ordinality as u (id, place) order by place desc) else v_ids end;
end
$$;

create or replace function private.listing_sponsors(l private.listing) returns integer[]
language plpgsql stable set search_path = '' as $$
declare
  v_ids integer[] := private.running_sponsors();
begin
  -- Payment lifts no weak match.
  if (l.found).ids is not null and l.sort = 'best_match' then
    v_ids := array(select unnest(v_ids) intersect select unnest((l.found).ids[:(l.found).close_count]));
  end if;
  if l.ids is not null or v_ids = '{}' then
    return '{}';
  end if;
  execute format('select array(select t.id %s and t.id = any ($2) order by t.id)', private.listing_source(l))
  into v_ids using l, v_ids;
  return private.in_turn(v_ids);
end
$$;

create function private.find_tools(l private.listing, p_most integer, p_exact boolean) returns private.search_result
language plpgsql stable set search_path = '' as $$
declare
  c_most_alike constant integer := 40;
  c_most_lifted constant integer := 20;
  c_always_kept constant integer := 10;
  r private.request := l.request;
  v_request text := private.fits_request(r);
  v_requested text[] := array(
    select private.facet(filter, value) from jsonb_to_recordset(r.understood) readings (filter text, value text)
    join private.tool_fields() f using (filter) where value = any (f.options));
  v_wanted text[] := v_requested || array(select private.facet(key, value) from jsonb_each_text(l.filters));
  v_lead integer[] := '{}';
  v_ids integer[];
  v_found private.search_result;
begin
  if r.text is not null then
    v_found := private.search_tools(r.text, l.facets, p_most, v_wanted, p_exact);
    if l.sort <> 'best_match' or v_request <> '(true)' then
      -- A weak match must not lead because it is popular, or free.
      v_found.ids := v_found.ids[:greatest(v_found.close_count, case when l.sort = 'best_match' then c_always_kept end)];
    end if;
  end if;

  if r.like_id is not null then
    v_ids := array(
      select id from unnest(private.related_tool_ids((select t from public.tools t where id = r.like_id), c_most_alike, v_requested))
        with ordinality u (id, place)
      join private.search_documents d on d.tool_id = id
      where d.facets @> private.needed_facets(l.facets)
      order by id = any (v_found.ids[:v_found.close_count]) is true desc, place);
    v_found.ids := v_ids;
    v_found.close_count := cardinality(v_ids);
    v_found.capped := false;
    v_found.partial := false;
  elsif r.text is null then
    execute format('select array(select t.id %1$s and %2$s and %3$s order by %4$s limit $2)
      || $3 || array(select t.id %1$s and (%2$s and %3$s) is null order by %4$s limit $2)',
      private.listing_scope(l, false), private.fits_filters(l.filters), v_request, private.sort_order('most_rated'))
    into v_ids using l, p_most, private.tools_with_words(r.mentions, p_most, l.facets);
    if p_most >= private.listed_count() then
      -- The filters' counts need the tools that the chosen ones rule out.
      execute 'select $2 || array(select t.id ' || private.listing_scope(l, false) || ')' into v_ids using l, v_ids;
    end if;
    v_found.ids := private.first_of_each(v_ids);
    v_found.close_count := cardinality(v_found.ids);
    v_found.capped := p_most < private.listed_count();
    return v_found;
  end if;

  if r.category_id is not null then
    v_ids := private.category_family(r.category_id);
    v_lead := array(
      select t.id from unnest(v_found.ids) with ordinality u (id, place) join public.tools t using (id)
      where (t.category_id || t.other_category_ids) && v_ids order by place);
    if r.like_id is null and not v_found.capped then
      v_lead := v_lead || array(
        select tool_id from private.search_documents
        where facets && array(select 'category:' || unnest(v_ids)) and facets @> private.needed_facets(l.facets) limit p_most);
    end if;
    v_found.partial := v_found.partial and v_lead = '{}';
  end if;
  if r.mentions is not null then
    -- Where a fact is unknown, the tool's own text may speak of it.
    execute format('select array(
      select t.id from unnest($1) with ordinality u (id, place) join public.tools t using (id)
      join private.search_documents d on d.tool_id = t.id where %s is null and d.words @@ $2 order by place)', v_request)
    into v_ids using v_found.ids[:least(v_found.close_count, c_most_lifted)], r.mentions;
    v_lead := v_ids || v_lead;
  end if;
  if r.like_id is null then
    -- Tools that are set against each other lead, though none has the others' names.
    v_lead := array(
      select id from unnest(private.tools_compared(r.text)) with ordinality u (id, place)
      join private.search_documents d on d.tool_id = id
      where d.facets @> private.needed_facets(l.facets) order by place) || v_lead;
  end if;
  if v_lead <> '{}' then
    v_found.close_count := cardinality(private.first_of_each(v_lead || v_found.ids[:v_found.close_count]));
    v_found.ids := private.first_of_each(v_lead || v_found.ids);
  end if;
  return v_found;
end
$$;
comment on function private.find_tools is 'The tools that answer a list''s search, best first, whatever their facts.';

drop function private.read_listing;
create function private.read_listing(
  p_search text, p_category_id integer, p_sort text, p_ids integer[], p_tag text, p_filters jsonb,
  p_ignore text[] default null, p_exact boolean default null, p_with_unknown boolean default null
) returns private.listing
language plpgsql stable set search_path = '' as $$
declare
  v_search text := private.clean_search(p_search);
  f record;
  l private.listing;
begin
  l.category_id := nullif(p_category_id, 0);
  l.ids := p_ids;
  l.filters := jsonb_strip_nulls(p_filters);
  l.with_unknown := p_with_unknown is true;
  l.is_unknown_part := false;
  l.has_tag := coalesce(btrim(p_tag) <> '', false);
  l.facets := array(select 'category:' || id from unnest(private.category_family(l.category_id)) id where id is not null)
    || private.tag_facets(array[nullif(btrim(p_tag), '')]);
  l.sort := coalesce(nullif(p_sort, 'best_match'), case when v_search is null then 'most_rated' else 'best_match' end);

  perform private.require(l.sort = 'best_match' or private.sort_order(l.sort) is not null,
    'The sort must be most_rated, highest_rated, most_popular, most_visited, newest or best_match.');
  for f in
    select filter, options, l.filters ->> filter as value from private.tool_fields() where l.filters <> '{}' and l.filters ? filter
  loop
    perform private.require(f.value = any (f.options), format('The %s must be %s.',
      replace(f.filter, '_', ' '), regexp_replace(array_to_string(f.options, ', '), ', (\w+)$', ' or \1')));
  end loop;
  perform private.require(coalesce(char_length(p_tag), 0) <= 50, 'A tag can be up to 50 characters long.');
  perform private.require_short_list(coalesce(p_ids, '{}'), 1000, 'ids');
  perform private.require(coalesce(cardinality(p_ignore), 0) <= 30 and coalesce(array_ndims(p_ignore), 1) = 1
    and not exists (select from unnest(p_ignore) key where char_length(key) > 40),
    'Up to 30 readings can be ignored, each by a key of up to 40 characters.');

  if v_search is not null then
    l.request := private.read_request(v_search, array_remove(coalesce(p_ignore, '{}'), null), p_exact is true);
    -- Alone, "video" is also a word to find anywhere. In a request it is the category, but a tool's alternatives are few enough already.
    if l.category_id is null and (l.request).like_id is null and jsonb_array_length((l.request).understood) > 1 then
      l.category_id := (l.request).category_id;
      l.facets := array(select 'category:' || id from unnest(private.category_family(l.category_id)) id where id is not null) || l.facets;
    end if;
    l.found := private.find_tools(l, private.search_limit(), p_exact is true);
  end if;
  return l;
end
$$;

create function private.explain_cards(l private.listing, p_cards jsonb) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  r private.request := l.request;
  v_ids integer[] := array(select (card ->> 'id')::integer from jsonb_array_elements(p_cards) card);
  v_verdicts text;
  v_facts jsonb := '{}';
begin
  select string_agg(format('(%L, %s)', label, private.fits(filter, value)), ', ') into v_verdicts from (
    select distinct on (filter, value) * from (
      select filter, value, label from jsonb_to_recordset(r.understood) readings (filter text, value text, label text)
      union all
      select key, value, private.fact_label(key, value) from jsonb_each_text(l.filters) where l.with_unknown) asked
    where filter is not null) facts;
  if v_verdicts is not null then
    execute format('select jsonb_object_agg(t.id, (
      select jsonb_build_object('
        '''known'', string_agg(label, '' · '') filter (where fits), ''unknown'', jsonb_agg(label) filter (where fits is null))
      from (values %s) verdicts (label, fits))) from public.tools t where t.id = any ($1)', v_verdicts)
    into v_facts using v_ids;
  end if;

  return (
    select coalesce(jsonb_agg(card
      || jsonb_build_object('unknown', coalesce(nullif(v_facts -> (card ->> 'id') -> 'unknown', 'null'), '[]'))
      || case when (l.found).ids is null then '{}' else jsonb_build_object('why', concat_ws(' · ',
        (select 'Similar to ' || name from public.tools where id = r.like_id),
        coalesce(
          (select 'In ' || name from public.categories
            where id = r.category_id and d.facets && array(select 'category:' || unnest(private.category_family(id)))),
          private.why_it_matches(d, l.found)),
        coalesce(v_facts -> (card ->> 'id') ->> 'known', case when r.text is null and r.like_id is null then
          case when d.words @@ r.mentions then 'Its text mentions this' else 'Not ruled out' end end))) end
      order by place), '[]')
    from jsonb_array_elements(p_cards) with ordinality cards (card, place)
    join private.search_documents d on d.tool_id = (card ->> 'id')::integer);
end
$$;
comment on function private.explain_cards is 'Adds to each card which of the facts asked for are `unknown` and, in a search, `why` it is there.';

create or replace function private.listing_page(l private.listing, p_page bigint) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  n record := private.listing_totals(l);
  v_total integer := n.confirmed + n.unknown;
  v_size integer := 20;
  v_capped boolean := false;
  v_skipped bigint;
  v_sponsors integer[];
  v_lead integer[] := '{}';
  v_ids integer[];
  v_cards jsonb;
begin
  perform private.require(p_page >= 1, 'Pages start at 1.');
  if (l.found).capped then
    v_capped := v_total >= private.search_limit() or n.unknown > 0;
    v_total := least(v_total, private.search_limit());
  end if;

  if (l.found).ids is null and l.facets = '{}' and l.filters = '{}' and l.ids is null then
    -- One sponsor leads each page, in turn. The others stay where their own figures put them.
    v_sponsors := private.in_turn(private.running_sponsors());
    if v_sponsors <> '{}' then
      v_size := v_size - 1;
      v_lead := array(select v_sponsors[(p_page - 1) % cardinality(v_sponsors) + 1] where (p_page - 1) * v_size < v_total);
    end if;
    v_ids := private.listing_slice(l, v_total, '{}', (p_page - 1) * v_size, p_page * v_size);
  else
    -- Matching sponsors come first.
    v_sponsors := private.listing_sponsors(l);
    v_skipped := (p_page - 1) * v_size;
    if v_skipped < v_total then
      v_lead := v_sponsors[v_skipped + 1 : v_skipped + v_size];
    end if;
    v_ids := private.listing_slice(l, least(n.confirmed, v_total), v_sponsors,
      v_skipped - cardinality(v_sponsors), v_skipped + v_size - cardinality(v_sponsors));
    l.is_unknown_part := true;
    v_ids := v_ids || private.listing_slice(l, v_total - n.confirmed, '{}', v_skipped - n.confirmed, v_skipped + v_size - n.confirmed);
  end if;

  v_cards := private.tool_cards(v_lead || v_ids, v_lead);
  return private.paging(v_total, p_page, v_size)
    || jsonb_build_object('tools', case when (l.found).ids is not null or l.with_unknown then private.explain_cards(l, v_cards) else v_cards end)
    || jsonb_strip_nulls(jsonb_build_object('corrected', (l.found).corrected, 'understood', (l.request).understood,
      'introduction', (select introduction from public.categories where id = l.category_id),
      'unknown_count', nullif(n.held_back, 0), 'capped', nullif(v_capped, false), 'partial', nullif((l.found).partial, false)));
end
$$;

drop function public.list_tools;
create function public.list_tools(
  p_search text default null, p_category_id integer default null, p_sort text default null, p_page integer default 1,
  p_ids integer[] default null, p_pricing_model text default null, p_open_source boolean default null, p_has_api boolean default null,
  p_platform text default null, p_tag text default null,
  p_free_plan boolean default null, p_max_price integer default null, p_trains_on_data boolean default null,
  p_compliance text default null, p_ignore text[] default null, p_exact boolean default null, p_with_unknown boolean default null
) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off set random_page_cost = '1.1' as $$
begin
  -- Each filter of private.tool_fields is the argument p_<filter>, here and in count_filters.
  return private.listing_page(
    private.read_listing(p_search, p_category_id, p_sort, p_ids, p_tag, jsonb_build_object(
      'pricing_model', p_pricing_model, 'open_source', p_open_source, 'has_api', p_has_api, 'platform', p_platform,
      'free_plan', p_free_plan, 'max_price', p_max_price, 'trains_on_data', p_trains_on_data, 'compliance', p_compliance),
      p_ignore, p_exact, p_with_unknown),
    coalesce(p_page, 1));
end
$$;
grant execute on function public.list_tools to anon, authenticated, service_role;

create function private.filter_counts(l private.listing) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  v_filters text[];
  v_options text[];
  v_tests text[];
  v_conditions text[];
  v_counts integer[];
begin
  -- The first test is the request, and each option has one. An option counts together with what is chosen in the other filters.
  with options as materialized (
    select filter, option, 1 + row_number() over (order by filter, option) as place from private.tool_fields(), unnest(options) option)
  select array_agg(filter order by place), array_agg(option order by place),
    private.fits_request(l.request) || array_agg(private.fits(filter, option) order by place),
    array_agg(format('(%s) is %s and test1 is not false', (
        select string_agg('test' || o.place, ' and ') from options o
        where o.place = own.place or (o.filter <> own.filter and o.option = l.filters ->> o.filter)),
      case when l.with_unknown then 'not false' else 'true' end) order by place)
  into v_filters, v_options, v_tests, v_conditions from options own;
  v_counts := private.count_listing(l, v_tests, v_conditions, (l.found).capped is true);

  return (
    select jsonb_object_agg(filter, counts) from (
      select filter, jsonb_object_agg(option, tools) as counts
      from unnest(v_filters, v_options, v_counts) u (filter, option, tools) group by filter) filters);
end
$$;

create function public.count_filters(
  p_search text default null, p_category_id integer default null, p_sort text default null,
  p_ids integer[] default null, p_pricing_model text default null, p_open_source boolean default null, p_has_api boolean default null,
  p_platform text default null, p_tag text default null,
  p_free_plan boolean default null, p_max_price integer default null, p_trains_on_data boolean default null,
  p_compliance text default null, p_ignore text[] default null, p_exact boolean default null, p_with_unknown boolean default null
) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off set random_page_cost = '1.1' as $$
begin
  return private.filter_counts(
    private.read_listing(p_search, p_category_id, p_sort, p_ids, p_tag, jsonb_build_object(
      'pricing_model', p_pricing_model, 'open_source', p_open_source, 'has_api', p_has_api, 'platform', p_platform,
      'free_plan', p_free_plan, 'max_price', p_max_price, 'trains_on_data', p_trains_on_data, 'compliance', p_compliance),
      p_ignore, p_exact, p_with_unknown));
end
$$;
comment on function public.count_filters is 'For each option of each filter, how many tools match if it is chosen and the other filters stay.';
grant execute on function public.count_filters to anon, authenticated, service_role;

select private.follow_tool_fields();
