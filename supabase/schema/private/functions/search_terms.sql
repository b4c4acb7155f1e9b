CREATE OR REPLACE FUNCTION private.search_terms (
  p_tokens       text[],
  p_keep_fillers boolean
)
  RETURNS private.search_term[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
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
$function$;

REVOKE ALL ON FUNCTION "private"."search_terms"(text[], boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."search_terms"(text[], boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."search_terms"(text[], boolean) TO "postgres";
