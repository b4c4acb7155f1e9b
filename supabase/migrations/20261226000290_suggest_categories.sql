-- Categories for a tool, from the tools already filed and from the categories' own words.

create index search_sample_8_idx on private.search_documents using gin (words, facets) with (fastupdate = off) where tool_id % 8 = 0;
create index search_sample_64_idx on private.search_documents using gin (words, facets) with (fastupdate = off) where tool_id % 64 = 0;
-- Drafts are not in the search index.
create index tools_filed_drafts_idx on public.tools (category_id) where is_draft and category_id is not null;
create index tools_filed_draft_words_idx on public.tools using gin (to_tsvector('english', name || ' ' || description))
with (fastupdate = off) where is_draft and category_id is not null;

create function private.terms_of(p_text text) returns table (term text, is_pair boolean, weight double precision)
language plpgsql immutable set search_path = '' as $$
declare
  c_unspaced constant text := '[\u3040-\u9fff\uac00-\ud7af]';
  v_words text := private.only_words(p_text);
begin
  -- A word counts for more if it is repeated, or comes early.
  return query
    select lexeme, false, (1 + ln(cardinality(positions))) / (1 + 0.02 * positions[1])::double precision
    from unnest(to_tsvector('english', regexp_replace(v_words, c_unspaced, ' ', 'g')));
  if v_words ~ c_unspaced then
    return query
      select pair, true, (1 + ln(count(*))) / (1 + 0.01 * min(place))::double precision
      from generate_series(1, length(v_words)) place, substr(v_words, place, 2) pair
      where pair ~ (c_unspaced || '{2}') group by pair;
  end if;
end
$$;
comment on function private.terms_of is 'The stems of a text, and its pairs of Chinese, Japanese or Korean characters.';

create function private.tools_using(p_term text, p_is_pair boolean, p_listed integer) returns table (id integer, facet text)
language plpgsql stable set search_path = '' set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
declare
  c_enough constant integer := 20;
  c_small_catalogue constant integer := 1000;
  c_most_drafts constant integer := 100;
  v_query tsquery := case when not p_is_pair then quote_literal(p_term)::tsquery end;
  v_characters text[] := case when p_is_pair then string_to_array(p_term, null) end;
  v_ids integer[];
  v_facets text[];
begin
  -- A limit would not do: files come sorted by category, so a word's first tools are all alike.
  if p_listed > c_small_catalogue then
    select array_agg(tool_id), array_agg(facets[1]) into v_ids, v_facets from private.search_documents
    where tool_id % 64 = 0 and (words @@ v_query or (facets @> v_characters and strpos(literal, p_term) > 0));
    if coalesce(cardinality(v_ids), 0) < c_enough then
      select array_agg(tool_id), array_agg(facets[1]) into v_ids, v_facets from private.search_documents
      where tool_id % 8 = 0 and (words @@ v_query or (facets @> v_characters and strpos(literal, p_term) > 0));
    end if;
  end if;
  if coalesce(cardinality(v_ids), 0) < c_enough then
    select array_agg(tool_id), array_agg(facets[1]) into v_ids, v_facets from private.search_documents
    where words @@ v_query or (facets @> v_characters and strpos(literal, p_term) > 0);
  end if;
  return query select * from unnest(v_ids, v_facets);
  -- On a new site, all that the owner has filed is still a draft.
  if coalesce(cardinality(v_ids), 0) < c_enough and not p_is_pair then
    return query select t.id, 'category:' || t.category_id from public.tools t
    where is_draft and category_id is not null and to_tsvector('english', name || ' ' || description) @@ v_query
    order by hashint4(t.id) limit c_most_drafts;
  end if;
end
$$;
comment on function private.tools_using is 'The tools with a term, or an even sample of them, each with its main category''s facet if it has one.';

create function private.suggest_categories(p_name text, p_description text) returns integer[]
language plpgsql stable set search_path = '' set jit = off set plan_cache_mode = force_generic_plan as $$
declare
  c_most_terms constant integer := 32;
  -- A term that this many tools use is half believed.
  c_doubt constant integer := 6;
  c_neighbours constant integer := 10;
  -- Keeps a large category from winning every common word.
  c_size_damping constant real := 0.3;
  c_name_vote constant real := 0.6;
  c_introduction_vote constant real := 0.2;
  -- Of "chat" for "Chatbots", beside that of the very word.
  c_beginning_share constant real := 0.7;
  -- Until it has this many, a category's introduction speaks for it.
  c_few_tools constant integer := 5;
  v_listed integer := private.listed_count();
begin
  return array(
    with terms as materialized (
      select * from private.terms_of(concat_ws(' ', left(p_name, 200), left(p_description, 2000)))
      where term not in ('ai', 'tool') order by weight desc, term limit c_most_terms
    ), drafts as materialized (
      select category_id, count(*) as total from public.tools where is_draft and category_id is not null group by 1
    ), sizes as materialized (
      select c.id, 'category:' || c.id as facet, c.name, c.introduction, coalesce(n.total, 0) + coalesce(d.total, 0) as size
      from public.categories c left join private.listing_counts n on n.category_id = c.id and n.is_main
      left join drafts d on d.category_id = c.id
    ), uses as materialized (
      select term, weight, id, facet, count(*) over (partition by term) as users
      from terms, private.tools_using(term, is_pair, v_listed) where starts_with(facet, 'category:')
    ), shares as (
      select term, s.id, weight * users / (users + c_doubt) as belief, tools / (size + 2)::real ^ c_size_damping as share
      from (select term, weight, users, facet, count(*) as tools from uses group by 1, 2, 3, 4) u join sizes s using (facet)
    ), neighbours as (
      select facet, sum(weight * ln(1 + least(v_listed + (select coalesce(sum(total), 0) from drafts), 1000)::real / users)) ^ 2 as likeness
      from uses group by id, facet order by likeness desc, hashint4(id) limit c_neighbours
    ), own_terms as materialized (
      select id, term, vote / count(*) over (partition by id, words) ^ damping as vote
      from sizes, lateral (values
        (name, c_name_vote, 1), (case when size < c_few_tools then left(introduction, 300) end, c_introduction_vote, 0.5)
      ) texts (words, vote, damping), private.terms_of(words)
      -- Stemming is slow, and most texts share nothing with the tool.
      where lower(extensions.unaccent('extensions.unaccent', words)) like any (array(select '%' || left(term, 4) || '%' from terms))
    ), votes as (
      select id, belief * share / sum(share) over (partition by term) as vote from shares
      union all
      select id, likeness / sum(likeness) over () from neighbours join sizes using (facet)
      union all
      select id, weight * vote * case when o.term = t.term then 1 else c_beginning_share end
        / sqrt(count(*) over (partition by t.term, o.term))
      from own_terms o join terms t on left(o.term, 4) = left(t.term, 4) and (starts_with(o.term, t.term) or starts_with(t.term, o.term))
    )
    select id from votes group by id order by sum(vote) desc, id limit 3);
end
$$;
comment on function private.suggest_categories is 'At most three ids, the best first; none when nothing speaks for any.';

create function public.admin_suggest_categories(p_name text default null, p_description text default null) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select coalesce(jsonb_agg(jsonb_build_object('id', c.id, 'name', c.name) order by s.place), '[]')
  from unnest(private.suggest_categories(p_name, p_description)) with ordinality as s (id, place)
  join public.categories c using (id);
$$;
grant execute on function public.admin_suggest_categories to authenticated, service_role;
