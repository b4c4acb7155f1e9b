CREATE OR REPLACE FUNCTION private.next_booking (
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
    select b from public.sponsor_bookings b where tool_id = p_tool_id and private.booking_status(b) <> 'ended'
    order by first_day limit 1);
end
$function$;

COMMENT ON FUNCTION "private"."next_booking"(integer) IS 'The tool''s running booking, or else the first of those to come.';

REVOKE ALL ON FUNCTION "private"."next_booking"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."next_booking"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."next_booking"(integer) TO "postgres";
