CREATE OR REPLACE FUNCTION private.read_likeness (
  p_text  text,
  p_exact boolean,
  OUT     tool_id integer,
  OUT     name text,
  OUT     rest text
)
  RETURNS record
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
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
$function$;

COMMENT ON FUNCTION "private"."read_likeness"(text, boolean) IS 'The listed tool in "like X", "X alternative" or "not X", its name as typed, and the text without that phrase.';

REVOKE ALL ON FUNCTION "private"."read_likeness"(text, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."read_likeness"(text, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."read_likeness"(text, boolean) TO "postgres";
