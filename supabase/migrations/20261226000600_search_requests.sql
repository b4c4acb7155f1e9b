-- What a search asks for besides its words: a tool to be like, facts, a category.

create type private.request as (
  text text,
  understood jsonb,
  like_id integer,
  category_id integer,
  mentions tsquery
);
comment on type private.request is '`text` is what is left to search for, or null. A reading in `understood` that asks for a fact has a `filter` and a `value`. `mentions` finds those facts in a tool''s own words.';

create function private.fact_label(p_filter text, p_value text) returns text
language plpgsql immutable set search_path = '' as $$
begin
  return coalesce('{
    "free_plan:true": "Has a free plan", "free_plan:false": "No free plan",
    "open_source:true": "Open source", "open_source:false": "Not open source",
    "has_api:true": "Has an API", "has_api:false": "No API",
    "trains_on_data:true": "Trains on your data", "trains_on_data:false": "Does not train on your data",
    "pricing_model:trial": "Free trial", "platform:ios": "iOS", "platform:macos": "macOS",
    "platform:extension": "Browser extension", "compliance:gdpr": "GDPR", "compliance:soc2": "SOC 2", "compliance:hipaa": "HIPAA"
  }'::jsonb ->> (p_filter || ':' || p_value), case
    when p_filter = 'max_price' then format('Up to %s a month', p_value)
    when p_value in ('true', 'false') then
      initcap(replace(p_filter, '_', ' ')) || case when p_value = 'false' then ': no' else '' end
    else initcap(p_value)
  end);
end
$$;

create function private.fact_phrases() returns table (key text, kind text, filter text, value text, cue text, pattern text)
language plpgsql immutable set search_path = '' as $$
declare
  c_on constant text := '(?:(?:that |which )?(?:works?|runs?|running|available) )?(?:on|for) (?:an? |my |the )?';
  c_claim constant text := '(?:[ -](?:compliant|compliance|certified|ready|safe|friendly))?';
  -- In "build an Android app", the platform is the task.
  c_not_built constant text := '(?<!\m(?:build|make|create|develop) (?:an? )?)(?!\w+ apps? (?:builder|maker|generator|develop))';
begin
  -- A pattern is tried only if the text has its cue, since Postgres keeps few of them compiled.
  return query values
    ('no-training', 'privacy', 'trains_on_data', 'false', 'train',
      '(?:(?:do(?:es)? ?n[o'']?t|won''?t|will not|never|no|not|without) train(?:s|ing)? (?:\w+ ){0,2}on|(?:do(?:es)? ?n[o'']?t|won''?t|never) uses?(?= \w+ data (?:for|to) train)) (?:my |our |your |user |customer )?(?:data|content|code|files)(?: (?:for|to) train\w*)?'),
    ('closed-source', 'open_source', 'open_source', 'false', 'source', '(?:not|non|isn''?t)[ -]open[ -]?source|closed[ -]source'),
    ('open-source', 'open_source', 'open_source', 'true', 'source|oss', 'open[ -]?sourced?|f?oss'),
    ('free', 'free', 'free_plan', 'true', 'free|budget|cost|pay|money',
      '(?<!\m(?:royalty|copyright|hands|ads?|error|bug|noise|watermark|plagiarism|stress|hassle|risk|gluten|code|distraction|feel|tax|my|our) )'
      '(?:(?:for|100%|totally|completely|entirely|fully) )?free(?! (?:trial|up)\M)(?: (?:plan|tier|version|of charge|to use))?'
      '|(?:no|zero|without a) (?:budget|cost|money)|without paying'),
    ('api', 'api', 'has_api', 'true', 'api',
      '(?:with|has|have|having|offers?|via|through|and) (?:an? )?(?:rest |public )?api(?: access)?|api access|api(?= *$| (?:for|to|that)\M)'),
    ('platform-ios', 'platform', 'platform', 'ios', 'ios|iphone|ipad', '(?:' || c_on || ')?' || c_not_built || '(?:ios|iphone|ipad)'),
    ('platform-android', 'platform', 'platform', 'android', 'android', '(?:' || c_on || ')?' || c_not_built || 'android(?: phone)?'),
    ('platform-macos', 'platform', 'platform', 'macos', 'mac', '(?:' || c_on || ')?(?:mac ?os|macbook|mac)'),
    ('platform-windows', 'platform', 'platform', 'windows', 'windows', '(?:' || c_on || ')?(?<!context )windows(?: 1[01]| pc)?'),
    ('platform-linux', 'platform', 'platform', 'linux', 'linux|ubuntu', '(?:' || c_on || ')?(?:linux|ubuntu)'),
    ('platform-extension', 'platform', 'platform', 'extension', 'chrome|browser|firefox',
      c_not_built || '(?:chrome|browser|firefox) (?:extension|add-?on|plug-?in)s?'),
    ('platform-web', 'platform', 'platform', 'web', 'browser|based', 'in (?:the|a|my) browser|(?:web|browser)[ -]based'),
    ('gdpr', 'compliance', 'compliance', 'gdpr', 'gdpr', '(?:compliant with )?gdpr' || c_claim),
    ('soc2', 'compliance', 'compliance', 'soc2', 'soc', '(?:compliant with )?soc[ -]?(?:2|ii)' || c_claim),
    ('hipaa', 'compliance', 'compliance', 'hipaa', 'hip', '(?:compliant with )?hip(?:aa|pa)' || c_claim);
end
$$;

create function private.read_price(p_text text, out phrase text, out reading jsonb)
language plpgsql immutable set search_path = '' as $$
declare
  v_parts text[];
  v_period text;
begin
  if p_text !~ '\d' then
    return;
  end if;
  for v_parts in select regexp_matches(p_text,
    '((\m(?:under|below|less than|cheaper than|up to|at most|no more than|max(?:imum)?|within|budget(?: of| is)?|for) ?|<=? ?)?'
    '([$€£])? ?(?<![\d,.])(\d\d?,\d{3}|\d{1,5}(?:\.\d\d?)?)(?!,?\d|k) ?([$€£]|(?:dollars?|usd|bucks|euros?|eur|pounds?|gbp)\M)?'
    '(?: ?(?:/ ?|a |per |each )?(mo|month|monthly|yr|year|yearly|week|weekly)\M)?( ?or (?:less|under)\M)?)', 'g')
  loop
    -- "Under 5 minutes" is no price, nor is "for 1 month" or "earn $500".
    continue when coalesce(v_parts[2], v_parts[7]) is null
      or coalesce(v_parts[3], v_parts[5], case when v_parts[2] !~ 'for' and v_parts[6] !~ '^w' then v_parts[6] end) is null;
    phrase := v_parts[1];
    v_period := case left(v_parts[6], 1) when 'y' then 'year' when 'w' then 'week' else 'month' end;
    reading := jsonb_build_object('key', 'price', 'kind', 'price', 'filter', 'max_price',
      'value', trim_scale(round(
        replace(v_parts[4], ',', '')::numeric * case v_period when 'year' then 1 when 'week' then 52 else 12 end / 12, 2))::text,
      'label', format('Up to %s%s a %s',
        case when phrase ~ '€|eur' then '€' when phrase ~ '£|pound|gbp' then '£' else '$' end, v_parts[4], v_period));
    return;
  end loop;
end
$$;

create function private.tool_named(p_words text[], p_is_loose boolean, p_exact boolean) returns integer
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  -- A word in more names than this, such as "video", names no tool.
  c_most_namesakes constant integer := 5;
  v_key text := array_to_string(p_words, '');
  v_stems text[];
  v_ids integer[] := array(select tool_id from private.search_documents where name_key = v_key limit 50);
begin
  if v_ids = '{}' and p_is_loose then
    v_ids := array(
      select tool_id from private.search_documents
      where name_key in (v_key || 'ai', v_key || 'io', v_key || 'com', v_key || 'app', regexp_replace(v_key, '(ai|io|com|app)$', ''))
      limit 50);
    v_stems := array(select 'name:' || stem from unnest(p_words) word, private.stem(word) stem where stem is not null);
    if v_ids = '{}' and v_stems <> '{}' and not private.is_filler(v_key) then
      v_ids := array(select tool_id from private.search_documents where facets @> v_stems limit c_most_namesakes + 1);
      if cardinality(v_ids) > c_most_namesakes then
        return null;
      end if;
    end if;
    if v_ids = '{}' and not p_exact and not private.is_real_word(v_key) then
      v_ids := array(
        select tool_id from private.spellings(v_key, false) with ordinality s (word, place)
        join private.search_documents on name_key in (word, word || 'ai') order by place limit 1);
    end if;
  end if;
  return (select id from public.tools where id = any (v_ids) order by rating_count desc, popularity desc, id limit 1);
end
$$;

create function private.is_surely_name(p_words text[], p_tool_id integer) returns boolean
language plpgsql stable set search_path = '' as $$
declare
  c_few_tools constant integer := greatest(3, private.listed_count() / 200);
begin
  return (
    select is_foreign::integer + is_rare::integer + (
        (select starts_with(name_key, array_to_string(p_words, '')) from private.search_documents where tool_id = p_tool_id)
        -- A product may follow its maker's name, as Photoshop does Adobe's.
        or is_foreign and (select p_words <@ string_to_array(private.only_words(url), ' ') from public.tools where id = p_tool_id)
      )::integer >= 2
    from (
      select bool_or(not exists (select from private.english_stems e where e.stem = s.stem collate "C")) as is_foreign,
        bool_or((private.use_of(s.stem)).tools <= c_few_tools) as is_rare
      from unnest(p_words) word, private.stem(word) s (stem) where s.stem is not null) signs) is true;
end
$$;
comment on function private.is_surely_name is 'Whether words that could name a task mean this tool. It takes two of three signs: one is not English, few tools use one, and the name starts with them. With the first, their place in its address counts as the third.';

create function private.like_reading(p_tool_id integer) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select jsonb_build_array(jsonb_build_object('key', 'like', 'kind', 'like', 'label', 'Alternative to ' || name, 'id', id, 'value', name))
    from public.tools where id = p_tool_id);
end
$$;

create function private.read_likeness(p_text text, p_exact boolean, out tool_id integer, out name text, out rest text)
language plpgsql stable set search_path = '' as $$
declare
  c_longest_name constant integer := 12;
  -- The name follows these words, or comes before the others.
  v_cue text := substring(p_text from
    '\m(?:(?:alternatives?|replacements?|substitutes?|competitors?|equivalents?) (?:to|for|of)|similar to|instead of|comparable to|replace'
    '|(?:cheaper|better|other|rather) than(?! [$€£\d])|alternativ[ae]s? (?:a|à|zu)'
    '|(?<!(?:\mi|\mwe|would|''d|n''t|looks?|sounds?|feels?) |-)like) ');
  v_follows boolean := v_cue is not null;
  v_is_denial boolean := false;
  v_before text;
  v_after text;
  v_words text[];
  v_count integer;
  v_name text[];
  v_beside text;
begin
  v_cue := coalesce(v_cue, substring(p_text from '(?: (?:alternatives?|replacements?|competitors?|equivalents?|clones?)|-like)\M'));
  -- These come last, since they deny a fact more often than a tool.
  if v_cue is null then
    v_cue := substring(p_text from '\m(?:(?:(?:that|which) )?(?:is )?(?:not|isn''t)|except(?: for)?|excluding|besides|apart from) ');
    v_follows := true;
    v_is_denial := true;
  end if;
  if v_cue is null then
    return;
  end if;
  v_before := left(p_text, strpos(p_text, v_cue) - 1);
  v_after := substr(p_text, length(v_before || v_cue) + 1);
  v_words := string_to_array(btrim(case when v_follows then v_after else v_before end), ' ');
  v_count := cardinality(v_words);

  for n in reverse least(v_count, c_longest_name)..1 loop
    name := array_to_string(case when v_follows then v_words[:n] else v_words[v_count - n + 1:] end, ' ');
    v_name := string_to_array(private.only_words(name), ' ');
    v_beside := private.only_words(v_words[case when v_follows then n + 1 else v_count - n end]);
    continue when v_name = '{}' or (n = 1 and private.stem(v_name[1]) is null and v_count > 1);
    continue when v_is_denial and exists (
      select from private.fact_phrases() where case when name ~ cue then name ~ ('^(?:' || pattern || ')\W*$') end);
    -- Part of a name will do if nothing more of a name stands beside it.
    tool_id := private.tool_named(v_name, n <= 3 and not exists (select from unnest(v_name) word where private.stem(word) is null) and (
      not v_follows or name ~ '[,;]$' or coalesce(private.stem(v_beside), '') = '' or private.is_filler(v_beside)
      or v_beside = 'open' or exists (select from private.fact_phrases() where v_beside ~ cue)), p_exact);
    -- "Voice clone" and "replace face" are tasks, even if a tool is called Voice.ai or Hugging Face.
    if tool_id is not null and (v_is_denial or v_cue ~ '^ ?(replace|replacements?|clones?|-like|instead of|\w+ than) ?$')
      and not private.is_surely_name(v_name, tool_id)
    then
      tool_id := null;
    end if;
    if tool_id is not null then
      rest := case
        when v_follows then concat_ws(' ', v_before, array_to_string(v_words[n + 1:], ' '))
        else concat_ws(' ', array_to_string(v_words[:v_count - n], ' '), v_after) end;
      return;
    end if;
  end loop;
end
$$;
comment on function private.read_likeness is 'The listed tool in "like X", "X alternative" or "not X", its name as typed, and the text without that phrase.';

create function private.tool_meant(p_text text) returns integer
language plpgsql stable set search_path = '' as $$
declare
  c_longest_name constant integer := 3;
  v_words text[] := array(
    select word from string_to_table(private.only_words(p_text), ' ') word
    where private.stem(word) is not null and word <> 'version' and not private.is_filler(word));
  v_id integer := case when cardinality(v_words) between 1 and c_longest_name then private.tool_named(v_words, true, true) end;
begin
  return case when v_id is not null and private.is_surely_name(v_words, v_id) then v_id end;
end
$$;
comment on function private.tool_meant is 'The listed tool that a text names, if it says nothing else.';

create function private.tools_compared(p_text text) returns integer[]
language plpgsql stable set search_path = '' as $$
declare
  c_most_parts constant integer := 5;
begin
  if p_text !~* '\m(vs|versus|compare)\M' then
    return '{}';
  end if;
  return array_remove(array(
    select private.tool_meant(part)
    from unnest((regexp_split_to_array(p_text, '\m(?:vs|versus|compare|and|or|with)\M|,', 'i'))[:c_most_parts]) part), null);
end
$$;
comment on function private.tools_compared is 'The listed tools in "X vs Y" or "compare X and Y", in that order.';

create function private.telling_stems(p_text text) returns text[]
language plpgsql immutable set search_path = '' as $$
begin
  return array(
    select distinct stem from string_to_table(private.only_words(p_text), ' ') word, private.stem(word) stem
    where stem is not null and not private.is_filler(word) order by 1);
end
$$;

create function private.read_request(p_search text, p_ignore text[], p_exact boolean) returns private.request
language plpgsql stable set search_path = '' set jit = off set client_min_messages = warning as $$
declare
  c_denial constant text := '\m(?:not|non|no|without|\w+n''t|dont|doesnt|isnt) (?:(?:needs?|have|to|be|an?|necessarily) )*';
  c_word_end constant text := '(?![\w-]|\.\w)';
  -- Folding would spell out the currency signs.
  v_typed text := translate(lower(p_search), '’', '''');
  v_text text := v_typed;
  v_readings jsonb := '[]';
  v_phrase text;
  v_stems text[];
  v_like record;
  v_fits boolean;
  f record;
  r private.request;
begin
  r.text := p_search;
  r.understood := '[]';
  -- A tool's name is not a request, whatever words it has.
  if exists (select from private.search_documents where name_key = replace(private.only_words(p_search), ' ', '') and p_search ~ ' ')
    or cardinality(private.tools_compared(p_search)) > 1
  then
    return r;
  end if;

  v_like := private.read_likeness(v_text, p_exact);
  if v_like.tool_id is not null then
    v_text := v_like.rest;
    v_readings := private.like_reading(v_like.tool_id);
  end if;

  for f in select * from private.fact_phrases() where v_text ~ cue loop
    -- A fact that is denied or waived is neither asked for nor searched for.
    if v_text ~ c_denial then
      v_text := regexp_replace(v_text, c_denial || '(?:' || f.pattern || ')' || c_word_end, ' ', 'g');
    end if;
    f.pattern := '(?<![\w-])(?:' || f.pattern || ')' || c_word_end;
    v_phrase := substring(v_text from f.pattern);
    continue when v_phrase is null;
    v_text := regexp_replace(v_text, f.pattern, ' ', 'g');
    v_readings := v_readings || jsonb_build_object(
      'key', f.key, 'kind', f.kind, 'label', private.fact_label(f.filter, f.value), 'filter', f.filter, 'value', f.value);
    if f.value <> 'false' and f.key <> all (p_ignore) and (f.kind <> 'free' or v_phrase ~ 'free') then
      r.mentions := coalesce(r.mentions, '') || plainto_tsquery('english', case
        when f.value = 'true' then replace(f.key, '-', ' ') else f.value end);
    end if;
  end loop;

  f := private.read_price(v_text);
  if f.phrase is not null then
    v_text := replace(v_text, f.phrase, ' ');
    v_readings := v_readings || f.reading;
  end if;

  v_stems := private.telling_stems(v_text);
  if v_text <> v_typed then
    r.text := case when v_stems <> '{}' then btrim(regexp_replace(v_text, '\s+', ' ', 'g'), ' ,;+&') end;
  end if;
  -- A category's name stays in the text, since tools elsewhere may do the same.
  v_readings := v_readings || coalesce((
    select jsonb_build_object('key', 'category', 'kind', 'category', 'label', 'In ' || name, 'id', id, 'value', slug)
    from public.categories
    where case when strpos(private.fold_text(name), left(v_stems[1], 3)) > 0 then
      private.telling_stems(name) = v_stems and private.listed_count(id) > 0 end
    order by id limit 1), '[]');

  select coalesce(jsonb_agg(reading), '[]'),
    min((reading ->> 'id')::integer) filter (where reading ->> 'kind' = 'like'),
    min((reading ->> 'id')::integer) filter (where reading ->> 'kind' = 'category')
  into r.understood, r.like_id, r.category_id
  from jsonb_array_elements(v_readings) reading where reading ->> 'key' <> all (p_ignore);

  -- "Free Midjourney" asks for another tool, since that one is not free.
  if r.text is not null and r.understood <> '[]' and coalesce(v_like.tool_id, r.category_id) is null and 'like' <> all (p_ignore) then
    v_like.tool_id := private.tool_meant(r.text);
    if v_like.tool_id is not null then
      execute format('select %s from public.tools t where id = $1', private.fits_request(r)) into v_fits using v_like.tool_id;
      if coalesce(not v_fits, v_typed ~ '\m(but|version)\M') then
        r.like_id := v_like.tool_id;
        r.understood := private.like_reading(r.like_id) || r.understood;
        r.text := null;
      end if;
    end if;
  end if;
  if r.text is null and r.understood = '[]' then
    r.text := case when v_like.tool_id is null then p_search else v_like.name end;
  end if;
  return r;
end
$$;
comment on function private.read_request is 'A reading whose key is in p_ignore is dropped with its words, unless nothing else is left to search for.';
