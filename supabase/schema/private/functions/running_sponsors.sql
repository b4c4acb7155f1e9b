CREATE OR REPLACE FUNCTION private.running_sponsors()
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return array(
    select id from public.tools where listed and sponsored and id = any (array(
      select tool_id from public.sponsor_bookings
      where stopped_on is null and (select private.today()) between first_day and coalesce(ends_on, 'infinity')))
    order by id);
end
$function$;

REVOKE ALL ON FUNCTION "private"."running_sponsors"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."running_sponsors"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."running_sponsors"() TO "postgres";
