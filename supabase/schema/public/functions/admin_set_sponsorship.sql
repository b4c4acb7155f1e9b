CREATE OR REPLACE FUNCTION public.admin_set_sponsorship (
  p_tool_id   integer,
  p_starts_on date    DEFAULT NULL::date,
  p_ends_on   date    DEFAULT NULL::date
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require_admin();
  perform from public.tools where id = p_tool_id for no key update;
  perform private.require_tool(p_tool_id);
  perform private.require((p_ends_on < p_starts_on) is not true, 'The last day cannot be before the first.');
  if p_ends_on < private.today() then
    update public.tools set sponsored = true, sponsor_starts_on = p_starts_on, sponsor_ends_on = p_ends_on where id = p_tool_id;
    return;
  end if;
  -- What is running goes on until the later days begin.
  update public.sponsor_bookings b set ends_on = p_starts_on - 1
  where tool_id = p_tool_id and private.booking_status(b) = 'running'
    and p_starts_on > private.today() and p_starts_on <= coalesce(ends_on, 'infinity');
  perform private.book_days(p_tool_id, p_starts_on, p_ends_on, (private.clashing_booking(
    jsonb_populate_record(null::public.sponsor_bookings, jsonb_build_object('first_day', p_starts_on, 'ends_on', p_ends_on)), p_tool_id)).id);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_set_sponsorship"(integer, date, date) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_set_sponsorship"(integer, date, date) TO "service_role";

COMMENT ON FUNCTION "public"."admin_set_sponsorship"(integer, date, date) IS 'Changes the booking that has some of these days, or adds one.';

REVOKE ALL ON FUNCTION "public"."admin_set_sponsorship"(integer, date, date) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_set_sponsorship"(integer, date, date) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_set_sponsorship"(integer, date, date) FROM PUBLIC, "anon";
