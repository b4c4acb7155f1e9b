CREATE OR REPLACE FUNCTION private.listing_source (
  l private.listing
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_has_facets text := '(private.needed_facets(($1).facets) = ''{}'' or d.facets @> private.needed_facets(($1).facets))';
  -- The other sorts look past a search's cap, so that their first pages are truly the first.
  v_looks_past_cap boolean := coalesce((l.found).capped, false) and l.sort <> 'best_match';
begin
  -- Free values travel in $1. A filter's value is one of its options.
  return concat_ws(' ', 'from public.tools t',
    case
      when v_looks_past_cap then
        'join private.search_documents d on d.tool_id = t.id and ' || v_has_facets || ' and (
          d.words @@ (($1).found).query or (d.literal like (($1).found).patterns[1] and ((($1).found).characters = ''{}''
            or (d.facets @> (($1).found).characters and d.literal like all ((($1).found).patterns)))))'
      when (l.found).ids is null and l.has_tag then 'join private.search_documents d on d.tool_id = t.id and ' || v_has_facets
    end,
    'where t.listed',
    case when (l.found).ids is not null and not v_looks_past_cap then 'and t.id = any ((($1).found).ids)' end,
    case
      when l.category_id is null then null
      when exists (select from private.listing_counts where category_id = l.category_id and not is_main and total > 0) then
        format('and (t.category_id = any (%1$L) or t.other_category_ids && %1$L)', private.category_family(l.category_id))
      -- This much can be read in order from the category's own indexes.
      else 'and t.category_id = ($1).category_id'
    end,
    case when l.ids is not null then 'and t.id = any (($1).ids)' end,
    case when l.filters <> '{}' then (
      select string_agg(
        format(case when a.attndims > 0 then 'and t.%I @> array[%L]' else 'and t.%I = %L' end, f.name, l.filters ->> f.filter), ' ')
      from private.tool_fields() f join pg_attribute a on a.attrelid = 'public.tools'::regclass and a.attname = f.name::name
      where l.filters ? f.filter) end);
end
$function$;

COMMENT ON FUNCTION "private"."listing_source"(private.listing) IS 'The `from` and `where` of the matching tools `t`, for a statement that is given the listing as $1.';

REVOKE ALL ON FUNCTION "private"."listing_source"(private.listing) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listing_source"(private.listing) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."listing_source"(private.listing) TO "postgres";
