CREATE OR REPLACE FUNCTION public.get_sponsor_report (
  p_token text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_token uuid := case when p_token ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then p_token::uuid end;
  buyer public.sponsor_buyers;
begin
  select * into buyer from public.sponsor_buyers where token = v_token;
  perform private.require(found, 'This link is incomplete, or has been replaced.', 'PT404');
  return jsonb_build_object('buyer', buyer.name, 'today', private.today(), 'bookings', to_jsonb(array(
    select private.describe_booking(b) || jsonb_build_object('days', to_jsonb(array(
      select to_jsonb(s) - 'booking_id' from public.booking_daily_stats s where booking_id = b.id order by day)))
    from public.sponsor_bookings b where buyer_id = buyer.id
    order by array_position('{running,scheduled,ended}', private.booking_status(b)), first_day desc, id)));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_sponsor_report"(text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_sponsor_report"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."get_sponsor_report"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_sponsor_report"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_sponsor_report"(text) TO "postgres";
