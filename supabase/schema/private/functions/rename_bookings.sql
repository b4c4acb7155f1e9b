CREATE OR REPLACE FUNCTION private.rename_bookings()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
begin
  update public.sponsor_bookings set tool_name = new.name, tool_url = new.url where tool_id = new.id;
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."rename_bookings"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."rename_bookings"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."rename_bookings"() TO "postgres";
