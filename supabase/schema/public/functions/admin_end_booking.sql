CREATE OR REPLACE FUNCTION public.admin_end_booking (
  p_id integer
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  b public.sponsor_bookings;
begin
  perform private.require_admin();
  b := private.lock_booking(p_id);
  if private.booking_status(b) <> 'ended' then
    update public.sponsor_bookings set stopped_on = private.today() where id = p_id;
    perform private.audit('ended', 'booking', 1, private.audit_items(array[b.tool_name]));
  end if;
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_end_booking"(integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_end_booking"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_end_booking"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_end_booking"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_end_booking"(integer) FROM PUBLIC, "anon";
