CREATE OR REPLACE FUNCTION private.search_tools (
  p_search text,
  p_facets text[],
  p_most   integer,
  p_wanted text[]  DEFAULT '{}'::text[],
  p_exact  boolean DEFAULT false
)
  RETURNS private.search_result
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET jit TO 'off'
  SET client_min_messages TO 'warning'
  AS $function$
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
$function$;

COMMENT ON FUNCTION "private"."search_tools"(text, text[], integer, text[], boolean) IS 'p_facets limits the search. p_wanted does not: it names facts that the caller will ask for afterwards.';

REVOKE ALL ON FUNCTION "private"."search_tools"(text, text[], integer, text[], boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."search_tools"(text, text[], integer, text[], boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."search_tools"(text, text[], integer, text[], boolean) TO "postgres";
