CREATE OR REPLACE FUNCTION private.listing_source (
  l private.listing
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_filters text := private.fits_filters(l.filters);
  v_request text := private.fits_request(l.request);
begin
  -- The other sorts look past a search's cap, so that their first pages are truly the first.
  return private.listing_scope(l, (l.found).capped is true and l.sort <> 'best_match') || format(case
    when not l.is_unknown_part then ' and %s and %s'
    when l.with_unknown then ' and (%s and %s) is null'
    else ' and %s and %s is null' end, v_filters, v_request);
end
$function$;

COMMENT ON FUNCTION "private"."listing_source"(private.listing) IS 'The `from` and `where` of the matching tools `t`, for a statement that is given the listing as $1.';

REVOKE ALL ON FUNCTION "private"."listing_source"(private.listing) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listing_source"(private.listing) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."listing_source"(private.listing) TO "postgres";
