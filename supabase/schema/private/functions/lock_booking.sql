CREATE OR REPLACE FUNCTION private.lock_booking (
  p_id integer
)
  RETURNS public.sponsor_bookings
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  b public.sponsor_bookings;
begin
  -- The tool comes first, as when its columns are written.
  perform from public.tools where id = (select tool_id from public.sponsor_bookings where id = p_id) for no key update;
  select * into b from public.sponsor_bookings where id = p_id for no key update;
  perform private.require(found, 'This booking does not exist.', 'PT404');
  return b;
end
$function$;

REVOKE ALL ON FUNCTION "private"."lock_booking"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."lock_booking"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."lock_booking"(integer) TO "postgres";
