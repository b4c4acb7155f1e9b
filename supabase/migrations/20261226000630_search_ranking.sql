-- Which tools a text finds, best first.

alter type private.search_result add attribute close_count integer;
comment on type private.search_result is '`ids` are in the order of Best Match, and the first `close_count` are more than weak partial matches. `capped`: more tools have every word. Such a document is like all `patterns` and has these `characters`, or answers `query`. `corrected` was searched for in place of a slip. `partial`: no tool has every word.';

drop function private.closest_tools;
drop function private.rank_tools;
create function private.rank_tools(p_found private.search_result, p_words_needed integer) returns private.search_result
language plpgsql stable set search_path = '' set jit = off set enable_seqscan = off as $$
declare
  -- Words that are in no more names than this are taken for a name.
  c_few_names constant integer := 5;
  c_examples constant integer := 10;
  c_example_terms constant integer := 12;
  c_reranked constant integer := 250;
  -- Shares of the best score: for a partial match to be listed, and to be close.
  c_good constant real := 0.4;
  c_close constant real := 0.75;
  -- With this many full matches, no partial one is close.
  c_enough_whole constant integer := 3;
  c_enough constant integer := 5;
  v_text text := p_found.text;
  v_task private.search_term[] := array(select t from unnest(p_found.terms) t where is_task);
  v_count integer := cardinality(v_task);
  -- In "prepare for a job interview", having the one word of the task says little.
  v_has_purpose boolean := v_count = 1 and p_words_needed is not null;
  v_key text := nullif(array_to_string(array_remove(private.search_tokens(v_text), ','), ''), '');
  v_task_key text := (select string_agg(word, '') from unnest(v_task));
  v_name_stems text[] := (select array_agg('name:' || private.stem(word)) from unnest(v_task));
  v_rare_words text[] := array(select word from unnest(v_task) where cardinality(p_found.terms) between 2 and 3 and tools <= 10);
  v_ids integer[];
  v_tiers integer[];
  v_scores real[];
  v_typical private.search_term[];
  v_shared real;
begin
  select array_agg(tool_id), array_agg(tier), array_agg(score) into v_ids, v_tiers, v_scores from (
    select tool_id, score * case when in_name then 1.1 else 1 end as score,
      case
        when folded_name = v_text then 8
        when name_key = v_key then 7
        when name_key = v_task_key and not is_common then 6
        when in_name and not is_common then 5
        -- A name among other words: "runway ml".
        when name_key = any (v_rare_words) and (has_all or not bool_or(has_all) over ()) then 4
        when has_all then 3
        -- A name that only starts like a common word: "Logora" for "logo".
        when in_name or has_text and strpos(folded_name, v_text) > 0 then 2
        when has_text then 1
        when greatest(hits, has_topic::integer) >= p_words_needed then 0
      end as tier
    from (
      select *, count(*) filter (where in_name and has_all) over () > c_few_names as is_common from (
        select s.*, d.name_key, folded_name, hits = v_count and v_count > 0 as has_all, d.literal like all (p_found.patterns) as has_text,
          (d.facets @> v_name_stems or (hits = 0 or v_count <> 1) and (
            strpos(' ' || folded_name, ' ' || v_text) > 0 or (length(v_key) >= 5 and starts_with(d.name_key, v_key)))) is true as in_name
        from private.score_tools(p_found.ids, p_found.terms) s
        join private.search_documents d using (tool_id), split_part(d.literal, chr(1), 1) folded_name) matches) counted
    order by tier desc nulls last, score desc, tool_id) ranked
  where tier is not null;

  -- What the best matches have in common tells the tools that are about the task from those that mention it.
  v_typical := case when cardinality(v_ids) > c_enough and v_count > 0 then private.typical_terms(v_ids[:c_examples], c_example_terms) end;
  -- Examples that have every word deserve more trust.
  v_shared := case when v_tiers[c_enough] >= 3 then 0.5 else 0.3 end;
  select coalesce(array_agg(id order by case when tier > 3 or not v_has_purpose then tier end desc nulls last, grade desc, rating_count desc, featured desc, id), '{}'),
    count(*) filter (where tier > 0 or (whole < c_enough_whole and score >= best * c_close)), bool_and(tier = 0) is true
  into p_found.ids, p_found.close_count, p_found.partial
  from (
    select *, round(score * 100) as grade, max(score) over () as best, count(*) filter (where tier > 0) over () as whole
    from (
      select own.id, own.tier,
        coalesce(own.score / nullif(max(own.score) over (), 0), 0) * (1 - v_shared)
          + coalesce(shared.score / nullif(max(shared.score) over (), 0), 0) * v_shared as score
      from unnest(v_ids, v_tiers, v_scores) own (id, tier, score)
      left join private.score_tools(case when v_typical <> '{}' then v_ids[:c_reranked] end, v_typical) shared on shared.tool_id = own.id) mixed) graded
  join public.tools using (id)
  where tier > 0 or score >= best * c_good;
  return p_found;
end
$$;
comment on function private.rank_tools is 'Puts the candidates in p_found.ids in order, and drops those that match too little.';

create function private.words_needed(p_terms private.search_term[], p_tokens text[]) returns integer
language plpgsql stable set search_path = '' as $$
declare
  c_common constant real := 0.02;
  v_asks boolean := p_tokens && '{i,im,we,my,our,me,us,need,want,what,which,how,best,for,tool,tools,app,ai}';
begin
  return (
    select case
      -- A word that no tool has may be a detail ("a logo for my bakery"), but not if it is no word at all.
      when bool_or(tools = 0 and word ~ '[b-df-hj-np-tv-xz]{5}|^[b-df-hj-np-tv-z]{4,}$|([a-z])\1\1|q[^u]|^(?=.*\d).{5,}$'
        and not private.is_real_word(word)) then null
      when count(*) > 4 and not v_asks then 2
      when bool_or(is_topic) and (v_asks or avg((tools > 0)::integer) > 0.4 or max(tools) >= c_common * private.listed_count()) then 1
      when avg((tools > 0)::integer) >= 0.5 and max(tools) >= c_common * private.listed_count() then 1
      else greatest(ceil(count(*) / 2.0), 2)
    end
    from unnest(p_terms));
end
$$;
comment on function private.words_needed is 'How many of these words make a partial match, or null if none does. One is enough only if they speak of something that tools do.';

create function private.names_like(p_text text) returns text[]
language plpgsql stable set search_path = '' as $$
declare
  v_key text := array_to_string(array_remove(private.search_tokens(p_text), ','), '');
begin
  return array(
    select name_key from private.search_documents
    where v_key <> '' and name_key between v_key and v_key || case when length(v_key) >= 5 then '{' else '' end
    order by name_key limit 10);
end
$$;
comment on function private.names_like is 'The keys of the names that are this text, however it is joined or split, or that start with five letters or more of it.';

create function private.is_in_some_tool(p_text text) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return private.tools_with_text(private.like_patterns(p_text), 1, private.rare_characters(p_text)) <> '{}';
end
$$;

drop function private.search_tools;
create function private.search_tools(
  p_search text, p_facets text[], p_most integer, p_wanted text[] default '{}', p_exact boolean default false
) returns private.search_result
language plpgsql stable set search_path = '' set jit = off set client_min_messages = warning as $$
declare
  c_most_partial constant integer := 500;
  v_text text := coalesce(nullif(btrim(private.fold_text(p_search)), ''), p_search);
  v_tokens text[];
  v_names text[];
  v_task private.search_term[];
  v_telling private.search_term[];
  v_needed integer;
  v_facets text[] := p_facets;
  v_ids integer[];
  v_all_ids integer[] := '{}';
  v_found private.search_result;
begin
  -- A text that some tool has is no slip.
  if not p_exact and private.names_like(v_text) = '{}' then
    v_found.corrected := private.correct_text(v_text);
    if v_found.corrected is not null and private.is_in_some_tool(v_text) then
      v_found.corrected := null;
    end if;
  end if;
  v_text := coalesce(v_found.corrected, v_text);
  v_tokens := private.search_tokens(v_text);
  v_names := private.names_like(v_text);
  if rtrim(v_text, ',;') ~ '^\S*[][%_\\{}<>*^|~=@`,;''"()$]\S*$' and private.is_in_some_tool(v_text) then
    -- One word with symbols, which some tool has, means just that: "100%", "a_b".
    v_tokens := '{}';
    v_names := '{}';
  elsif v_text ~ '[*=|^]' then
    -- Among operators, a lone letter or digit is no word.
    v_tokens := array(select word from unnest(v_tokens) word where word !~ '^[a-z0-9]$');
  end if;

  v_found.patterns := private.like_patterns(v_text);
  v_found.characters := private.rare_characters(v_text);
  v_found.text := v_text;
  v_found.terms := private.search_terms(v_tokens, array_to_string(v_tokens, '') = any (v_names));
  v_task := array(select t from unnest(v_found.terms) t where is_task);
  select private.any_of(query) into v_found.query from (
    select private.all_of(any_form) from unnest(v_task) having bool_and(any_form is not null)
    union all
    select plainto_tsquery('english', name) from unnest(v_names) name) queries (query)
  where numnode(query) > 0;

  -- If there is no room for every match, those with the facts that are wanted get room of their own.
  loop
    v_ids := private.tools_with_words(v_found.query, p_most + 1, v_facets);
    if cardinality(v_ids) <= p_most then
      v_ids := private.first_of_each(v_ids || private.tools_with_text(v_found.patterns, p_most + 1, v_found.characters || v_facets));
    end if;
    v_found.capped := v_found.capped is true or cardinality(v_ids) > p_most;
    if cardinality(v_ids) > p_most then
      v_ids := (private.first_of_each(
        private.likeliest_tools(v_found, v_text, v_task, v_facets, greatest(p_most / 5, 20)) || v_ids))[:p_most];
      v_all_ids := v_all_ids[:p_most / 5];
    end if;
    v_all_ids := v_all_ids || v_ids;
    exit when not v_found.capped or v_facets @> p_wanted;
    v_facets := v_facets || p_wanted;
  end loop;

  v_telling := array(select t from unnest(v_found.terms) t where is_task or is_topic);
  v_needed := case when not v_found.capped and cardinality(v_telling) > 1 then private.words_needed(v_telling, v_tokens) end;
  if v_needed is not null and cardinality(v_all_ids) < least(p_most, c_most_partial) then
    v_all_ids := v_all_ids || private.tools_with_some(v_telling, least(p_most, c_most_partial), p_facets);
  end if;
  v_found.ids := v_all_ids || array(
    select unnest(private.tools_with_text(array[pattern], p_most, private.rare_characters(word) || p_facets))
    from unnest(v_task) where pattern is not null and tools > 0 and not v_found.capped order by tools limit greatest(p_most, c_most_partial));

  v_found := private.rank_tools(v_found, v_needed);
  if v_found.ids = '{}' then
    v_found.corrected := null;
  end if;
  return v_found;
end
$$;
comment on function private.search_tools is 'p_facets limits the search. p_wanted does not: it names facts that the caller will ask for afterwards.';

create function private.why_it_matches(d private.search_documents, p_found private.search_result) returns text
language plpgsql stable set search_path = '' as $$
declare
  v_asked integer;
  v_has_all boolean;
  v_words text[];
begin
  select count(*) filter (where is_task or is_found), array_agg(word) filter (where is_found), bool_and(is_found or not is_task)
  into v_asked, v_words, v_has_all
  from unnest(p_found.terms), coalesce(nullif(d.words @@ any_form, false), d.literal like pattern, false) is_found
  where is_task or is_topic;
  return case
    when d.name_key = replace(private.only_words(p_found.text), ' ', '') and d.name_key <> '' then 'Matches the name'
    when v_has_all then 'Matches: ' || array_to_string(v_words, ', ')
    when d.literal like all (p_found.patterns) then format('Contains “%s”', p_found.text)
    when v_words is not null then format('Matches %s of %s words: %s', cardinality(v_words), v_asked, array_to_string(v_words, ', '))
    when d.words @@ p_found.query then 'Matches the name'
  end;
end
$$;

create or replace function public.suggest_tools(p_search text) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
declare
  c_shown constant integer := 5;
  c_ranked constant integer := 300;
  l private.listing := private.read_listing(null, null, null, null, null, '{}');
  v_search text := private.clean_search(p_search);
  v_ids integer[];
begin
  if v_search is not null then
    l.sort := 'best_match';
    l.request := private.read_request(v_search, '{}', false);
    l.found := private.find_tools(l, c_ranked, false);
    v_ids := private.listing_slice(l, c_shown, '{}', 0, c_shown);
    l.is_unknown_part := true;
    if (l.request).understood <> '[]' then
      v_ids := v_ids || private.listing_slice(l, c_shown, '{}', 0, c_shown - cardinality(v_ids));
    end if;
  end if;
  return (
    select coalesce(jsonb_agg(
      jsonb_build_object('id', t.id, 'name', t.name, 'url', t.url, 'logo', t.logo, 'description', t.description)
      order by array_position(v_ids, t.id)), '[]')
    from public.tools t where t.id = any (v_ids));
end
$$;

create or replace function public.record_search(p_search text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_term text := lower(private.clean_search(p_search));
begin
  perform private.require(v_term is not null, 'There is no search to count.');
  if not private.within_limit('search') then
    return private.refusal('rate_limited');
  end if;
  -- What looks like an email address, a link with a path, a phone number or a key was probably pasted by mistake.
  if char_length(v_term) not between 2 and 80 or v_term ~ '@|://|\w\.\w+/\S|(\d[ ().-]*){7}|\S{32}' then
    return jsonb_build_object('ok', true, 'counted', false);
  end if;
  return jsonb_build_object('ok', true, 'counted', private.count_search(v_term, public.suggest_tools(v_term) <> '[]'));
end
$$;
