CREATE OR REPLACE FUNCTION private.find_tools (
  l       private.listing,
  p_most  integer,
  p_exact boolean
)
  RETURNS private.search_result
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  c_most_alike constant integer := 40;
  c_most_lifted constant integer := 20;
  c_always_kept constant integer := 10;
  r private.request := l.request;
  v_request text := private.fits_request(r);
  v_requested text[] := array(
    select private.facet(filter, value) from jsonb_to_recordset(r.understood) readings (filter text, value text)
    join private.tool_fields() f using (filter) where value = any (f.options));
  v_wanted text[] := v_requested || array(select private.facet(key, value) from jsonb_each_text(l.filters));
  v_lead integer[] := '{}';
  v_ids integer[];
  v_found private.search_result;
begin
  if r.text is not null then
    v_found := private.search_tools(r.text, l.facets, p_most, v_wanted, p_exact);
    if l.sort <> 'best_match' or v_request <> '(true)' then
      -- A weak match must not lead because it is popular, or free.
      v_found.ids := v_found.ids[:greatest(v_found.close_count, case when l.sort = 'best_match' then c_always_kept end)];
    end if;
  end if;

  if r.like_id is not null then
    v_ids := array(
      select id from unnest(private.related_tool_ids((select t from public.tools t where id = r.like_id), c_most_alike, v_requested))
        with ordinality u (id, place)
      join private.search_documents d on d.tool_id = id
      where d.facets @> private.needed_facets(l.facets)
      order by id = any (v_found.ids[:v_found.close_count]) is true desc, place);
    v_found.ids := v_ids;
    v_found.close_count := cardinality(v_ids);
    v_found.capped := false;
    v_found.partial := false;
  elsif r.text is null then
    execute format('select array(select t.id %1$s and %2$s and %3$s order by %4$s limit $2)
      || $3 || array(select t.id %1$s and (%2$s and %3$s) is null order by %4$s limit $2)',
      private.listing_scope(l, false), private.fits_filters(l.filters), v_request, private.sort_order('most_rated'))
    into v_ids using l, p_most, private.tools_with_words(r.mentions, p_most, l.facets);
    if p_most >= private.listed_count() then
      -- The filters' counts need the tools that the chosen ones rule out.
      execute 'select $2 || array(select t.id ' || private.listing_scope(l, false) || ')' into v_ids using l, v_ids;
    end if;
    v_found.ids := private.first_of_each(v_ids);
    v_found.close_count := cardinality(v_found.ids);
    v_found.capped := p_most < private.listed_count();
    return v_found;
  end if;

  if r.category_id is not null then
    v_ids := private.category_family(r.category_id);
    v_lead := array(
      select t.id from unnest(v_found.ids) with ordinality u (id, place) join public.tools t using (id)
      where (t.category_id || t.other_category_ids) && v_ids order by place);
    if r.like_id is null and not v_found.capped then
      v_lead := v_lead || array(
        select tool_id from private.search_documents
        where facets && array(select 'category:' || unnest(v_ids)) and facets @> private.needed_facets(l.facets) limit p_most);
    end if;
    v_found.partial := v_found.partial and v_lead = '{}';
  end if;
  if r.mentions is not null then
    -- Where a fact is unknown, the tool's own text may speak of it.
    execute format('select array(
      select t.id from unnest($1) with ordinality u (id, place) join public.tools t using (id)
      join private.search_documents d on d.tool_id = t.id where %s is null and d.words @@ $2 order by place)', v_request)
    into v_ids using v_found.ids[:least(v_found.close_count, c_most_lifted)], r.mentions;
    v_lead := v_ids || v_lead;
  end if;
  if r.like_id is null then
    -- Tools that are set against each other lead, though none has the others' names.
    v_lead := array(
      select id from unnest(private.tools_compared(r.text)) with ordinality u (id, place)
      join private.search_documents d on d.tool_id = id
      where d.facets @> private.needed_facets(l.facets) order by place) || v_lead;
  end if;
  if v_lead <> '{}' then
    v_found.close_count := cardinality(private.first_of_each(v_lead || v_found.ids[:v_found.close_count]));
    v_found.ids := private.first_of_each(v_lead || v_found.ids);
  end if;
  return v_found;
end
$function$;

COMMENT ON FUNCTION "private"."find_tools"(private.listing, integer, boolean) IS 'The tools that answer a list''s search, best first, whatever their facts.';

REVOKE ALL ON FUNCTION "private"."find_tools"(private.listing, integer, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."find_tools"(private.listing, integer, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."find_tools"(private.listing, integer, boolean) TO "postgres";
