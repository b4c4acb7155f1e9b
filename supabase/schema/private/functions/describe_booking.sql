CREATE OR REPLACE FUNCTION private.describe_booking (
  b public.sponsor_bookings
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return jsonb_build_object(
    'booking_id', b.id, 'name', b.tool_name, 'status', private.booking_status(b),
    'first_day', b.first_day, 'ends_on', b.ends_on, 'stopped_on', b.stopped_on, 'price', b.price, 'currency', b.currency,
    'listed', exists (select from public.tools where id = b.tool_id and listed));
end
$function$;

COMMENT ON FUNCTION "private"."describe_booking"(public.sponsor_bookings) IS 'What the buyer may see of it too.';

REVOKE ALL ON FUNCTION "private"."describe_booking"(public.sponsor_bookings) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."describe_booking"(public.sponsor_bookings) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."describe_booking"(public.sponsor_bookings) TO "postgres";
