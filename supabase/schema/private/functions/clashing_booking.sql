CREATE OR REPLACE FUNCTION private.clashing_booking (
  b         public.sponsor_bookings,
  p_tool_id integer
)
  RETURNS public.sponsor_bookings
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
begin
  return (
    select other from public.sponsor_bookings other
    where tool_id = p_tool_id and id is distinct from b.id and stopped_on is null and b.stopped_on is null
      and greatest(first_day, b.first_day, private.today()) <= least(ends_on, b.ends_on, 'infinity')
    order by first_day limit 1);
end
$function$;

COMMENT ON FUNCTION "private"."clashing_booking"(public.sponsor_bookings, integer) IS 'A booking of that tool which shares a day with b, from today on.';

REVOKE ALL ON FUNCTION "private"."clashing_booking"(public.sponsor_bookings, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."clashing_booking"(public.sponsor_bookings, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."clashing_booking"(public.sponsor_bookings, integer) TO "postgres";
