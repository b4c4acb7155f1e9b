CREATE OR REPLACE FUNCTION private.read_listing (
  p_search       text,
  p_category_id  integer,
  p_sort         text,
  p_ids          integer[],
  p_tag          text,
  p_filters      jsonb,
  p_ignore       text[]    DEFAULT NULL::text[],
  p_exact        boolean   DEFAULT NULL::boolean,
  p_with_unknown boolean   DEFAULT NULL::boolean
)
  RETURNS private.listing
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_search text := private.clean_search(p_search);
  f record;
  l private.listing;
begin
  l.category_id := nullif(p_category_id, 0);
  l.ids := p_ids;
  l.filters := jsonb_strip_nulls(p_filters);
  l.with_unknown := p_with_unknown is true;
  l.is_unknown_part := false;
  l.has_tag := coalesce(btrim(p_tag) <> '', false);
  l.facets := array(select 'category:' || id from unnest(private.category_family(l.category_id)) id where id is not null)
    || private.tag_facets(array[nullif(btrim(p_tag), '')]);
  l.sort := coalesce(nullif(p_sort, 'best_match'), case when v_search is null then 'most_rated' else 'best_match' end);

  perform private.require(l.sort = 'best_match' or private.sort_order(l.sort) is not null,
    'The sort must be most_rated, highest_rated, most_popular, most_visited, newest or best_match.');
  for f in
    select filter, options, l.filters ->> filter as value from private.tool_fields() where l.filters <> '{}' and l.filters ? filter
  loop
    perform private.require(f.value = any (f.options), format('The %s must be %s.',
      replace(f.filter, '_', ' '), regexp_replace(array_to_string(f.options, ', '), ', (\w+)$', ' or \1')));
  end loop;
  perform private.require(coalesce(char_length(p_tag), 0) <= 50, 'A tag can be up to 50 characters long.');
  perform private.require_short_list(coalesce(p_ids, '{}'), 1000, 'ids');
  perform private.require(coalesce(cardinality(p_ignore), 0) <= 30 and coalesce(array_ndims(p_ignore), 1) = 1
    and not exists (select from unnest(p_ignore) key where char_length(key) > 40),
    'Up to 30 readings can be ignored, each by a key of up to 40 characters.');

  if v_search is not null then
    l.request := private.read_request(v_search, array_remove(coalesce(p_ignore, '{}'), null), p_exact is true);
    -- Alone, "video" is also a word to find anywhere. In a request it is the category, but a tool's alternatives are few enough already.
    if l.category_id is null and (l.request).like_id is null and jsonb_array_length((l.request).understood) > 1 then
      l.category_id := (l.request).category_id;
      l.facets := array(select 'category:' || id from unnest(private.category_family(l.category_id)) id where id is not null) || l.facets;
    end if;
    l.found := private.find_tools(l, private.search_limit(), p_exact is true);
  end if;
  return l;
end
$function$;

REVOKE ALL ON FUNCTION "private"."read_listing"(text, integer, text, integer[], text, jsonb, text[], boolean, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."read_listing"(text, integer, text, integer[], text, jsonb, text[], boolean, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."read_listing"(text, integer, text, integer[], text, jsonb, text[], boolean, boolean) TO "postgres";
