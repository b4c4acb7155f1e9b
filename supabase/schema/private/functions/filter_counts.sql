CREATE OR REPLACE FUNCTION private.filter_counts (
  l private.listing
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_request text := private.fits_request(l.request);
  v_counts integer[] := private.count_listing(l, array(
    select format('%s is %s and %s is not false', private.fits_filters(l.filters || jsonb_build_object(filter, option)),
      case when l.with_unknown then 'not false' else 'true' end, v_request)
    from private.tool_fields(), unnest(options) option order by filter, option), (l.found).capped is true);
begin
  return (
    select jsonb_object_agg(filter, counts) from (
      select filter, jsonb_object_agg(option, v_counts[place]) as counts from (
        select filter, option, row_number() over (order by filter, option) as place
        from private.tool_fields(), unnest(options) option) options
      group by filter) filters);
end
$function$;

REVOKE ALL ON FUNCTION "private"."filter_counts"(private.listing) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."filter_counts"(private.listing) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."filter_counts"(private.listing) TO "postgres";
