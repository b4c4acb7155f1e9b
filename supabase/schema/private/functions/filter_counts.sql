CREATE OR REPLACE FUNCTION private.filter_counts (
  l private.listing
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_filters text[];
  v_options text[];
  v_tests text[];
  v_conditions text[];
  v_counts integer[];
begin
  -- The first test is the request, and each option has one. An option counts together with what is chosen in the other filters.
  with options as materialized (
    select filter, option, 1 + row_number() over (order by filter, option) as place from private.tool_fields(), unnest(options) option)
  select array_agg(filter order by place), array_agg(option order by place),
    private.fits_request(l.request) || array_agg(private.fits(filter, option) order by place),
    array_agg(format('(%s) is %s and test1 is not false', (
        select string_agg('test' || o.place, ' and ') from options o
        where o.place = own.place or (o.filter <> own.filter and o.option = l.filters ->> o.filter)),
      case when l.with_unknown then 'not false' else 'true' end) order by place)
  into v_filters, v_options, v_tests, v_conditions from options own;
  v_counts := private.count_listing(l, v_tests, v_conditions, (l.found).capped is true);

  return (
    select jsonb_object_agg(filter, counts) from (
      select filter, jsonb_object_agg(option, tools) as counts
      from unnest(v_filters, v_options, v_counts) u (filter, option, tools) group by filter) filters);
end
$function$;

REVOKE ALL ON FUNCTION "private"."filter_counts"(private.listing) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."filter_counts"(private.listing) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."filter_counts"(private.listing) TO "postgres";
