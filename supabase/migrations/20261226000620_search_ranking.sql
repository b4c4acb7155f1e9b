-- Which tools a text finds, best first.

alter type private.search_result add attribute close_count integer;

create function private.first_of_each(p_ids integer[]) returns integer[]
language plpgsql immutable set search_path = '' as $$
begin
  return array(select id from unnest(p_ids) with ordinality as u (id, place) group by id order by min(place));
end
$$;

create function private.search_tools(p_search text, p_facets text[], p_most integer, p_wanted text[], p_exact boolean)
returns private.search_result
language plpgsql stable set search_path = '' as $$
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
$$;

create function private.related_tool_ids(p_tool public.tools, p_most integer, p_wanted text[]) returns integer[]
language sql stable set search_path = '' as $$
  select private.related_tool_ids(p_tool, p_most)
$$;

create function private.why_it_matches(d private.search_documents, p_found private.search_result) returns text
language plpgsql stable set search_path = '' as $$
declare
  v_words text[] := array(select word from unnest(p_found.terms) where d.words @@ any_form);
begin
  return case
    when cardinality(v_words) = cardinality(p_found.terms) and v_words <> '{}' then 'Matches: ' || array_to_string(v_words, ', ')
    when d.literal like all (p_found.patterns) then format('Contains “%s”', p_found.text)
    when v_words <> '{}' then format('Matches %s of %s words', cardinality(v_words), cardinality(p_found.terms))
  end;
end
$$;
