CREATE OR REPLACE FUNCTION private.tools_using (
  p_term    text,
  p_is_pair boolean,
  p_listed  integer
)
  RETURNS TABLE (
    id    integer,
    facet text
  )
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET plan_cache_mode TO 'force_generic_plan'
  AS $function$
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
$function$;

COMMENT ON FUNCTION "private"."tools_using"(text, boolean, integer) IS 'The tools with a term, or an even sample of them, each with its main category''s facet if it has one.';

REVOKE ALL ON FUNCTION "private"."tools_using"(text, boolean, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tools_using"(text, boolean, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tools_using"(text, boolean, integer) TO "postgres";
