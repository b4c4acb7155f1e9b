CREATE OR REPLACE FUNCTION private.search_tools (
  p_search text,
  p_facets text[]  DEFAULT '{}'::text[],
  p_most   integer DEFAULT NULL::integer
)
  RETURNS private.search_result
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET jit TO 'off'
  SET client_min_messages TO 'warning'
  AS $function$
declare
  v_all text[] := private.needed_facets(p_facets);
  v_any text[] := private.category_facets(p_facets);
  c_enough constant integer := 5;
  v_most integer := coalesce(p_most,
    case when private.listed_count() <= private.setting('search_unlimited_up_to')::integer then private.listed_count()
    else private.setting('search_limit')::integer end);
  -- With filters, the first look only has to tell whether there are enough.
  v_looked_for integer := case when p_facets = '{}' then v_most + 1 else c_enough end;
  v_text text := coalesce(nullif(btrim(private.fold_text(p_search)), ''), p_search);
  v_words text[] := private.loose_words(v_text);
  v_is_sentence boolean := cardinality(v_words) > 2
    and exists (select from unnest(v_words) word where private.stem(word) is null);
  v_key text;
  v_names text[];
  v_terms private.search_term[];
  v_literal integer[];
  v_loose integer[];
  v_closest integer[] := '{}';
  v_found private.search_result;
begin
  -- Once as typed and, if that is nowhere to be found and looks like a slip, once more as corrected.
  loop
    v_found.patterns := private.like_patterns(v_text);
    v_found.characters := private.rare_characters(v_text);
    v_literal := private.tools_with_text(v_found.patterns, v_looked_for, v_found.characters);
    v_key := array_to_string(v_words, '');
    v_names := array(
      select name_key from private.search_documents
      where v_key <> '' and name_key between v_key and v_key || case when length(v_key) >= 5 then '{' else '' end
      order by name_key limit 10);
    exit when v_literal <> '{}' or v_names <> '{}' or v_found.corrected is not null;
    v_found.corrected := case
      when v_words = '{}' then private.without_punctuation(v_text) else private.correct_words(v_words, v_is_sentence) end;
    exit when v_found.corrected is null;
    v_text := v_found.corrected;
    v_words := private.loose_words(v_text);
  end loop;

  v_terms := private.search_terms(v_words, v_is_sentence, v_key = any (v_names) or (v_literal <> '{}' and v_text ~ ' \d'));
  select private.any_of(query) into v_found.query from (
    select private.all_of(any_form) from unnest(v_terms)
    union all
    select plainto_tsquery('english', name) from unnest(v_names) name) queries (query)
  where numnode(query) > 0;
  v_loose := case
    when cardinality(v_literal) < v_looked_for then private.tools_with_words(v_found.query, v_looked_for) else '{}' end;

  if v_literal = '{}' and v_names = '{}' and cardinality(v_terms) > 1
    and cardinality(v_loose) < (case when v_is_sentence or cardinality(v_terms) > 2 then c_enough else 1 end)
  then
    v_closest := private.closest_tools(v_terms, v_is_sentence);
    v_found.partial := v_loose = '{}' and v_closest <> '{}';
  end if;
  if v_literal || v_loose || v_closest = '{}' then
    v_found.corrected := null;
  end if;

  if p_facets <> '{}' then
    v_literal := private.tools_with_text(v_found.patterns, v_most + 1, v_found.characters || p_facets);
    v_loose := case
      when cardinality(v_literal) <= v_most then private.tools_with_words(v_found.query, v_most + 1, p_facets) else '{}' end;
    v_closest := array(
      select tool_id from private.search_documents where tool_id = any (v_closest) and (v_all = '{}' or facets @> v_all) and (v_any = '{}' or facets && v_any));
  end if;

  v_found.ids := array(
    select id from unnest(v_literal || v_loose || v_closest) with ordinality as u (id, place) group by id order by min(place));
  v_found.capped := v_closest = '{}' and cardinality(v_found.ids) > v_most;
  if v_found.capped then
    v_found.ids := array(
      select id
      from unnest(private.likeliest_tools(v_found, v_text, v_terms, p_facets, greatest(v_most / 5, 20)) || v_found.ids)
        with ordinality as u (id, place)
      group by id order by min(place) limit v_most);
  end if;
  v_found.text := v_text;
  v_found.terms := v_terms;
  return v_found;
end
$function$;

CREATE OR REPLACE FUNCTION private.search_tools (
  p_search text,
  p_facets text[],
  p_most   integer,
  p_wanted text[],
  p_exact  boolean
)
  RETURNS private.search_result
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_found private.search_result := private.search_tools(p_search, p_facets, p_most);
begin
  if v_found.capped and p_wanted <> '{}' then
    v_found.ids := private.first_of_each(v_found.ids || (private.search_tools(p_search, p_facets || p_wanted, p_most)).ids);
  end if;
  if p_exact and v_found.corrected is not null then
    v_found.ids := '{}';
    v_found.corrected := null;
  end if;
  v_found.close_count := cardinality(v_found.ids);
  v_found.ids := private.rank_tools(v_found.ids, v_found.text, v_found.terms, v_found.close_count);
  return v_found;
end
$function$;

COMMENT ON FUNCTION "private"."search_tools"(text, text[], integer) IS 'Filters only narrow the result: whether to correct or loosen the query is decided without them.';

REVOKE ALL ON FUNCTION "private"."search_tools"(text, text[], integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."search_tools"(text, text[], integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."search_tools"(text, text[], integer) TO "postgres";

REVOKE ALL ON FUNCTION "private"."search_tools"(text, text[], integer, text[], boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."search_tools"(text, text[], integer, text[], boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."search_tools"(text, text[], integer, text[], boolean) TO "postgres";
