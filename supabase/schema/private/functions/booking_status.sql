CREATE OR REPLACE FUNCTION private.booking_status (
  b public.sponsor_bookings
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return case
    when b.stopped_on is not null or b.ends_on < private.today() then 'ended'
    when b.first_day > private.today() then 'scheduled' else 'running' end;
end
$function$;

REVOKE ALL ON FUNCTION "private"."booking_status"(public.sponsor_bookings) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."booking_status"(public.sponsor_bookings) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."booking_status"(public.sponsor_bookings) TO "postgres";
