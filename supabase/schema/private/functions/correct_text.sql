CREATE OR REPLACE FUNCTION private.correct_text (
  p_text text
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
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
$function$;

COMMENT ON FUNCTION "private"."correct_text"(text) IS 'A folded text with its slips mended, or null if there are none.';

REVOKE ALL ON FUNCTION "private"."correct_text"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."correct_text"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."correct_text"(text) TO "postgres";
