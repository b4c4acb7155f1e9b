CREATE OR REPLACE FUNCTION private.outdated_sponsors()
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return array(
    select id from public.tools
    where sponsored and case when sponsor_ends_on < private.today() then (private.next_booking(id)).id is not null end);
end
$function$;

COMMENT ON FUNCTION "private"."outdated_sponsors"() IS 'Tools whose columns show a booking that is over, although another follows. No list depends on them.';

REVOKE ALL ON FUNCTION "private"."outdated_sponsors"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."outdated_sponsors"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."outdated_sponsors"() TO "postgres";
