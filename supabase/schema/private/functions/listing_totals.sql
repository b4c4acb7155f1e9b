CREATE OR REPLACE FUNCTION private.listing_totals (
  l   private.listing,
  OUT confirmed integer,
  OUT unknown integer,
  OUT held_back integer
)
  RETURNS record
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_counts integer[];
begin
  if l.filters <> '{}' or (l.found).ids is not null or l.ids is not null then
    v_counts := private.count_listing(l, array[private.fits_filters(l.filters), private.fits_request(l.request)],
      array['test1 and test2', 'test1 and test2 is null', 'test1 is null and test2 is not false']);
  elsif l.has_tag then
    execute 'select array[count(*), 0, 0] from private.search_documents
      where facets @> $1 and ($2 = ''{}'' or facets && $2) and tool_id <> all ($3)'
    into v_counts using private.needed_facets(l.facets), private.category_facets(l.facets), private.hidden_again_ids();
  else
    v_counts := array[private.listed_count(l.category_id), 0, 0];
  end if;
  confirmed := v_counts[1];
  held_back := v_counts[3];
  unknown := v_counts[2] + case when l.with_unknown then held_back else 0 end;
end
$function$;

COMMENT ON FUNCTION "private"."listing_totals"(private.listing) IS 'The sizes of a list''s two parts, and how many tools are in it only with_unknown.';

REVOKE ALL ON FUNCTION "private"."listing_totals"(private.listing) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listing_totals"(private.listing) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."listing_totals"(private.listing) TO "postgres";
