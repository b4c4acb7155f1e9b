CREATE OR REPLACE FUNCTION private.listing_scope (
  l          private.listing,
  p_past_cap boolean
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_has_words boolean := p_past_cap and (l.found).patterns is not null;
begin
  -- Free values travel in $1.
  return concat_ws(' ', 'from public.tools t',
    case when (l.found).ids is not null and not p_past_cap then
      'join unnest((($1).found).ids) with ordinality as found (id, place) on found.id = t.id' end,
    case when v_has_words or (l.has_tag and ((l.found).ids is null or p_past_cap)) then
      'join private.search_documents d on d.tool_id = t.id
        and (private.needed_facets(($1).facets) = ''{}'' or d.facets @> private.needed_facets(($1).facets))' end,
    case when v_has_words then
      'and (d.words @@ (($1).found).query or (d.literal like (($1).found).patterns[1] and ((($1).found).characters = ''{}''
        or (d.facets @> (($1).found).characters and d.literal like all ((($1).found).patterns)))))' end,
    'where t.listed',
    case
      when l.category_id is null then null
      when exists (select from private.listing_counts where category_id = l.category_id and not is_main and total > 0) then
        format('and (t.category_id = any (%1$L) or t.other_category_ids && %1$L)', private.category_family(l.category_id))
      -- This much can be read in order from the category's own indexes.
      else 'and t.category_id = ($1).category_id'
    end,
    case when l.ids is not null then 'and t.id = any (($1).ids)' end);
end
$function$;

COMMENT ON FUNCTION "private"."listing_scope"(private.listing, boolean) IS 'The tools `t` of a list before any fact is asked of them. With p_past_cap, also the matches that a search had no room for.';

REVOKE ALL ON FUNCTION "private"."listing_scope"(private.listing, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listing_scope"(private.listing, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."listing_scope"(private.listing, boolean) TO "postgres";
