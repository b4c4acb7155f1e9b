CREATE OR REPLACE FUNCTION private.show_next_bookings()
  RETURNS integer
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  v_ids integer[] := array(
    select id from public.tools where id = any (private.outdated_sponsors()) for no key update skip locked);
begin
  perform private.show_next_booking(unnest(v_ids));
  return cardinality(v_ids);
end
$function$;

REVOKE ALL ON FUNCTION "private"."show_next_bookings"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."show_next_bookings"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."show_next_bookings"() TO "postgres";
