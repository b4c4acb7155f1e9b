-- The words of a search: which are slips, which name the task, and what each stands for.

create or replace function private.is_known_word(p_word text) returns boolean
language plpgsql stable set search_path = '' as $$
declare
  v_stem text := private.stem(p_word);
begin
  return v_stem is null or private.is_filler(p_word) or (private.use_of(v_stem)).tools > 0
    or exists (select from private.synonyms_of(array[v_stem]));
end
$$;

create function private.is_real_word(p_word text) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return private.is_known_word(p_word) or exists (select from private.english_stems where stem = private.stem(p_word) collate "C");
end
$$;

create function private.hyphenated(p_word text) returns tsquery
language plpgsql stable set search_path = '' as $$
declare
  v_query tsquery;
begin
  if p_word ~ '^[a-z]{5,}$' and (private.use_of(left(p_word, 1))).tools > 0 and (private.use_of(private.stem(substr(p_word, 2)))).tools > 0 then
    v_query := phraseto_tsquery('english', left(p_word, 1) || ' ' || substr(p_word, 2));
  end if;
  return case when private.tools_with_words(v_query, 1) <> '{}' then v_query end;
end
$$;
comment on function private.hyphenated is '"ecommerce" as "e-commerce", if some tool writes it so.';

drop function private.correct_words;
create function private.correct_text(p_text text) returns text
language plpgsql stable set search_path = '' as $$
declare
  c_most_slips constant integer := 4;
  v_words text[] := string_to_array(private.only_words(regexp_replace(p_text, '\w+''\w+', '', 'g')), ' ');
  v_count integer := cardinality(v_words);
  v_is_sentence boolean := v_count > 2 and exists (select from unnest(v_words) word where private.stem(word) is null);
  v_text text := p_text;
  v_slips integer := 0;
  v_mended text;
begin
  for i in 1..v_count loop
    continue when v_words[i] !~ '^[a-z0-9]+$' or private.is_real_word(v_words[i]) or private.hyphenated(v_words[i]) is not null;
    continue when exists (
      select from private.search_vocabulary where word in (v_words[i - 1] || v_words[i], v_words[i] || v_words[i + 1]));
    v_slips := v_slips + 1;
    exit when v_slips > c_most_slips;

    -- The whole text may be one name: "chat gtp".
    if v_count <= 3 then
      select split_part(d.literal, chr(1), 1) into v_mended
      from private.spellings(array_to_string(v_words, ''), false) with ordinality as s (word, place)
      join private.search_documents d on d.name_key = s.word
      where v_count > 1 or s.place = 1
      order by s.place limit 1;
      if found then
        return v_mended;
      end if;
    end if;

    continue when i = v_count and not v_is_sentence
      and exists (select from private.completions(v_words[i]) word where private.is_known_word(word));
    v_mended := coalesce(
      (select word from private.spellings(v_words[i], v_is_sentence) word where private.is_known_word(word) limit 1),
      private.split_word(v_words[i]), v_words[i]);
    v_text := array_to_string(array(
      select case when part[1] = v_words[i] then v_mended else part[1] end from regexp_matches(v_text, '[a-z0-9]+|[^a-z0-9]+', 'g') part), '');
  end loop;
  return nullif(v_text, p_text);
end
$$;
comment on function private.correct_text is 'A folded text with its slips mended, or null if there are none.';

drop function private.without_punctuation;
drop function private.loose_words;
create function private.search_tokens(p_text text) returns text[]
language plpgsql immutable set search_path = '' as $$
declare
  -- An address stands for its name.
  v_text text := coalesce(
    substring(p_text from '^(?:https?://(?:www\.)?|www\.)([\w.-]+)\.\w+(?:[/?#]\S*)?$'),
    substring(p_text from '^([\w-]+)\.(?:com|org|net|io|co|app|dev)/?$'),
    regexp_replace(p_text, '(?<=[a-z])(n''t|''(s|m|d|re|ve|ll))\M', '', 'g'));
begin
  return array(
    select case when part[1] ~ '^[,.;:!?()-]$' then ',' else part[1] end
    from regexp_matches(v_text,
      '\m[a-z]\+\+|\m[a-z]#|(?<![\w.])\.[a-z]{2,}|[\u3040-\u9fff\uac00-\ud7af]+|[,;!?()]|[.:](?= )|(?<= )-(?= )'
      '|[^\u0001-/:-@\[-`{-\u00bf\u2000-\u2bff\u3000-\u9fff\uac00-\ud7af\ufe00-\uff65\U0001f000-\U0001faff]+', 'g') part);
end
$$;
comment on function private.search_tokens is 'The words of a folded text, with a comma where a clause ends. "c++", ".net" and a run of Chinese are each one word.';

create function private.task_shares(p_tokens text[]) returns real[]
language plpgsql immutable set search_path = '' as $$
declare
  c_asks constant text[] := '{need,needs,needed,want,wants,wanted,looking,searching,seeking,recommend,recommendation,recommendations,
    suggest,suggestion,suggestions,trying,hoping,wondering,interested,struggle,struggling,how}';
  c_tools constant text[] := '{tool,tools,app,apps,software}';
  -- These ask when a word such as "for" follows.
  c_things constant text[] := c_tools || '{something,anything,ai,way,solution,program,service,one,help,use,like,love,good,best,
    options,ideas,tips,advice}';
  c_small_talk constant text[] := '{hi,hello,hey,thanks,thank,anyone,anybody,someone,know,tell,try,find,im,ive,ca,wo,dont,cant,got,
    might,maybe,also,currently,actually,lot,lots,much,many,kind,decent,nice,cheap,affordable,reliable,simple,easy,handle,handles,
    solution,option,options,advice,pick,choose,worth,works,stuff,ideally,preferably}';
  -- A clause that asks counts 1. These are for one about the asker, and for any other.
  c_asker constant real := 0.07;
  c_plain constant real := 0.35;
  -- Of its clause's share: "for my bakery", and "for a job interview".
  c_own_purpose constant real := 0.35;
  c_purpose constant real := 0.55;
  v_has_grammar boolean := exists (select from unnest(p_tokens) word where private.stem(word) is null or word = any (c_asks));
  v_clause real := c_plain;
  v_part real := 1;
  v_has_task boolean := false;
  v_shares real[] := '{}';
  v_word text;
  v_before text;
  v_next text;
begin
  for i in 1..cardinality(p_tokens) loop
    v_word := p_tokens[i];
    v_before := coalesce(p_tokens[i - 1], ',');
    v_next := coalesce(p_tokens[i + 1], ',');
    if not v_has_grammar then
      v_clause := 1;
    elsif v_word = ',' then
      -- A list of tasks goes on.
      if not (v_has_task and v_part = 1 and private.stem(v_next) is not null and p_tokens[i + 2 : i + 3] && '{and,or,","}') then
        select c_plain, 1, false into v_clause, v_part, v_has_task;
      end if;
    elsif (v_word in ('i', 'we', 'im') and v_before not in ('do', 'can', 'could', 'should', 'would'))
      or v_word in ('because', 'since') or (v_word in ('my', 'our', 'as', 'being') and v_before in (',', 'but'))
    then
      select c_asker, 1, false into v_clause, v_part, v_has_task;
    elsif v_word in ('for', 'in', 'at', 'on', 'as', 'that', 'to') and v_next in ('my', 'our') then
      v_part := c_own_purpose;
    elsif v_has_task and (v_word in ('so', 'before', 'while', 'when', 'who', 'but')
      or (v_word in ('for', 'in', 'at', 'on', 'with', 'as', 'that') and v_next in ('a', 'an', 'someone', 'this', 'next')))
    then
      v_part := least(v_part, case when v_word = 'for' then c_purpose else c_own_purpose end);
    elsif v_word = any (c_asks) or (v_word = 'use' and v_before in ('could', 'can', 'should')) or (not v_has_task and (
      v_word in ('best', 'what', 'which', 'there', 'any')
      or (v_word in ('for', 'to', 'that', 'with', 'me', 'us', 'at') and v_before = any (c_things))
      or (v_word in ('to', 'that') and v_part < 1 and v_clause = 1)))
    then
      select 1, 1, false into v_clause, v_part, v_has_task;
    end if;

    if v_word = ',' or private.stem(v_word) is null or private.is_filler(v_word)
      or (v_has_grammar and v_word = any (c_asks || c_small_talk))
    then
      -- "Customer service" is a task, and "a service" is not.
      v_shares[i] := case when v_word = 'service' and v_shares[i - 1] > 0 then v_shares[i - 1] / 2 else 0 end;
    else
      v_shares[i] := v_clause * v_part;
      v_has_task := v_has_task or (v_clause >= c_plain and v_part = 1);
    end if;

    -- The words before "tool" are the task, if nothing else has been: "after a subtitle tool".
    if v_word = any (c_tools) and v_clause = c_plain and (v_shares[i - 1] > 0 or v_before = 'ai') and 1 <> all (v_shares) then
      for j in reverse i - 1..1 loop
        exit when v_shares[j] = 0 and p_tokens[j] not in ('and', 'or', 'to', 'ai');
        v_shares[j] := sign(v_shares[j]);
      end loop;
      v_clause := 1;
    end if;
  end loop;
  return array(select coalesce(share / nullif(max(share) over (), 0), 1) from unnest(v_shares) share);
end
$$;
comment on function private.task_shares is 'How much each token says about the task, from 0 to 1, by its place in the sentence. No word here belongs to any one task.';

drop function private.search_terms;
create function private.search_terms(p_tokens text[], p_keep_fillers boolean) returns private.search_term[]
language plpgsql stable set search_path = '' as $$
declare
  c_most_terms constant integer := 10;
  c_most_counted constant integer := 300;
  c_least_topic constant real := 0.001;
  -- A word with a smaller share only breaks ties.
  c_telling constant real := 0.25;
  c_unspaced constant text := '[\u3040-\u9fff\uac00-\ud7af]';
  v_listed integer := private.listed_count();
  v_is_unspaced boolean := p_tokens::text ~ c_unspaced;
  -- A run of Chinese that no tool has is tried two characters at a time.
  v_words text[] := case when not v_is_unspaced then p_tokens else array(
    select coalesce(pair[1], word) from unnest(p_tokens[:c_most_terms]) with ordinality u (word, place)
    left join lateral (
      select * from regexp_matches(word, '..?', 'g') with ordinality
      where word ~ c_unspaced and not private.is_in_some_tool(word)
    ) pairs (pair, n) on true order by place, n) end;
  v_stems text[] := array(select coalesce(private.stem(word), word) from unnest(v_words) word);
  v_shares real[] := case when p_keep_fillers then array_fill(1, array[cardinality(v_words)]) else private.task_shares(v_words) end;
  v_is_sentence boolean := 0 = any (v_shares) and cardinality(v_words) > 3;
  v_terms private.search_term[] := '{}';
  v_term private.search_term;
  v_own record;
  v_others real;
  v_before tsquery;
  v_place_before integer;
  i integer;
begin
  for i in
    select place from (
      select min(place) as place from (
        select place, word, rank() over (partition by v_stems[place] order by v_shares[place] desc) as repeat
        from unnest(v_words) with ordinality u (word, place)
        where word <> ',' and private.stem(word) is not null and v_shares[place] > 0) words
      where repeat = 1 group by v_stems[place] order by max(v_shares[place]) desc, 1 limit c_most_terms) kept
    order by place
  loop
    v_term := null;
    v_term.word := v_words[i];
    v_own := private.use_of(v_stems[i]);
    if v_words[i] ~ '[+#.]' or v_words[i] ~ c_unspaced then
      v_own.tools := 0;
      v_others := 0;
    else
      v_term.own := plainto_tsquery('english', v_words[i]);
      continue when numnode(v_term.own) = 0;
      -- A phrase is much rarer than its rarest word.
      select private.any_of(form), private.any_of(form) filter (where numnode(form) = 1), count(*) filter (where numnode(form) = 1), coalesce(sum((
        select min(tools) / count(*) ^ 3 from unnest(tsvector_to_array(to_tsvector('english', phrase))) stem, private.use_of(stem))), 0)
      into v_term.any_form, v_term.one_word_forms, v_term.forms, v_others
      from (
        select distinct on (form) phrase, form from (
          select private.synonyms_of(array(
            select array_to_string(v_stems[head:tail], ' ')
            from generate_series(greatest(i - 2, 1), i) head, generate_series(i, head + 2) tail))
          where v_shares[i] >= c_telling
          union
          select word collate "default" from private.search_vocabulary
          where word in (v_words[i - 1] || v_words[i], v_words[i] || v_words[i + 1])
          union
          select private.completions(v_words[i])
          where i = cardinality(v_words) and i > 1 and not v_is_sentence and not private.is_known_word(v_words[i])
        ) phrases (phrase), phraseto_tsquery('english', phrase) form
        where numnode(form) > 0 and form <> v_term.own) forms;
      v_term.any_form := (select private.any_of(form) from unnest(array[v_term.own, v_term.any_form, private.hyphenated(v_words[i])]) form);
      if v_own.tools + v_others < 1 and v_term.any_form <> v_term.own then
        v_others := cardinality(private.tools_with_words(v_term.any_form, c_most_counted));
      end if;
    end if;
    if v_term.own is null or v_is_unspaced or (v_own.tools = 0 and v_words[i] !~ '^[a-z0-9]+$') then
      v_term.pattern := '%' || v_words[i] || '%';
      v_others := v_others + cardinality(private.tools_with_text(array[v_term.pattern], c_most_counted, private.rare_characters(v_words[i])));
    end if;

    v_term.tools := ceil(v_own.tools + v_others);
    -- The number in "veo 3" may be a version that no text names.
    v_term.is_task := v_shares[i] = 1 and not (i > 1 and v_term.tools = 0 and v_words[i] ~ '^v?\d{1,2}o?$');
    v_term.is_topic := v_shares[i] >= c_telling and v_term.tools > 0
      and (v_term.pattern is not null or (v_term.tools > greatest(v_listed * c_least_topic, 1) and (v_own.titled > 0 or v_term.forms > 1)));
    v_term.weight := v_shares[i] * private.rarity((v_own.tools + v_others / 2)::real, v_listed);
    if v_is_sentence and v_term.pattern is null then
      -- Tools are named after tasks, and not after "small" or "week".
      v_term.weight := v_term.weight * least(1, 0.5 + 5 * (v_own.titled + 0.2) / (v_own.tools + 4));
    end if;
    if i - v_place_before <= 3 then
      -- What stands for "speech to text" is as good as those words in that order.
      select private.any_of(form) into v_term.in_order from (
        select tsquery_phrase(v_before, v_term.any_form, i - v_place_before)
        union all
        select phraseto_tsquery('english', phrase) from private.synonyms_of(array[array_to_string(v_stems[v_place_before:i], ' ')]) phrase
      ) forms (form) where numnode(form) > 0;
    end if;
    v_terms := v_terms || v_term;
    v_before := v_term.any_form;
    v_place_before := i;
  end loop;
  return v_terms;
end
$$;
