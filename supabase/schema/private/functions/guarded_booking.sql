CREATE OR REPLACE FUNCTION private.guarded_booking (
  p_tool_id integer
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select private.describe_booking(private.next_booking(p_tool_id))
  from public.sponsor_bookings b where tool_id = p_tool_id and private.booking_status(b) <> 'ended'
  having count(*) > 1 or bool_or(buyer_id is not null or price is not null)
$function$;

COMMENT ON FUNCTION "private"."guarded_booking"(integer) IS 'What the Sponsored switch would end, if it should ask first: the booking was sold, or another follows and keeps the switch on.';

REVOKE ALL ON FUNCTION "private"."guarded_booking"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."guarded_booking"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."guarded_booking"(integer) TO "postgres";
