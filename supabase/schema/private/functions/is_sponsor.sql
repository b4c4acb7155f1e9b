CREATE OR REPLACE FUNCTION private.is_sponsor (
  t public.tools
)
  RETURNS boolean
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  -- The bookings decide and not the tool's own dates, so that one follows another with no scheduler.
  return t.sponsored and coalesce((private.next_booking(t.id)).first_day <= private.today(), false);
end
$function$;

REVOKE ALL ON FUNCTION "private"."is_sponsor"(public.tools) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_sponsor"(public.tools) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."is_sponsor"(public.tools) TO "postgres";
